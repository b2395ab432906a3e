apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  ports:
    - name: s3
      port: 3900
      targetPort: s3
    - name: web
      port: 3902
      targetPort: web
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/tier: storage
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-admin
  namespace: garage
spec:
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
  sessionAffinity: ClientIP
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  minAvailable: 2
  selector:
    matchExpressions:
      - key: cdk8s-garage.io/uncounted
        operator: DoesNotExist
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: ef8fbbf28cb0
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-0
  serviceName: garage-storage-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-0
      annotations:
        cdk8s-garage.io/pod-hash: 303be10bc846
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-1:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: d001adc12f9a
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-1
  serviceName: garage-storage-1
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-1
      annotations:
        cdk8s-garage.io/pod-hash: 37c539c9f180
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-1-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-2:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: cff389b4bcd9
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-2
  serviceName: garage-storage-2
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-2
      annotations:
        cdk8s-garage.io/pod-hash: 0f8cba083ba0
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-2-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-spec
      - garage-spec-0
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-ledger
      - garage-requests-status
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - garage-provisioner
      - garage-requests
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - ""
    resourceNames:
      - garage-admin-token
      - garage-rpc-secret
      - garage-token-monitor
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
      - garage-storage-1-0
      - garage-storage-2-0
    resources:
      - pods
    verbs:
      - get
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
      - garage-storage-1-0
      - garage-storage-2-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-storage-0-0
      - data-garage-storage-1-0
      - data-garage-storage-2-0
      - meta-garage-storage-0-0
      - meta-garage-storage-1-0
      - meta-garage-storage-2-0
    resources:
      - persistentvolumeclaims
    verbs:
      - get
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - list
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: garage-provisioner
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
data:
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9e2NUx5Hv3zef4jCb2CODRi8eAhuzshC2NhgIEhtnBRFHM0fShHko8wBkwv3s91fVr+rXmTNCzmb35t41mj7d1dXV1VXV1dXVrfm0KqazSb87a337u/flpDg+7k6qclYVD4vnJ3+rurOO+m2+9qrTF5PxhfuMgv6oorJqMrs01c6q2fMPIyp9XE27rrYrp9r0bdK/mI0ncbtn5bCa5hryR9EG5bPx81OvOpfNLi+q56em5nk51UBczQtTreO+ypF0x8PhePQfB2jR7p7cKobj3krx8PvidD7qzvrjEapMqr/P+5OqvVJ8+l1RzCaX/G9RTKrZfDKiFsU//lG0128V3ZOjaIyAunK0/ubNSrtNNR8Wn4rq48V4Mps+KD59Lj6vdPRP1Tf/1xR9i34+F91y1j0v2pXqHxicT8YfuNuHBTrF3KHW7z67EV1cUu9E3fZsfKs4nYyHqPaxW13MbhU9TAqPkID1T4s2fS6++qogIo1PuXbx8OHDojVmCrZocNE3Q56WQep0PCnag2pWvKsuNwvUjQlBrVdWuLbq+Yacsk63HAwYX4KwQhgxqBvoTuFumhaOT239WyAr+ntQYJZo9tDVEZW/wcBH82E1KU8G1YPiRpuGD8KELMzI6a5XaMRUr+OaYp4Ume20z8bfOprPxnsHPxO9MSu3iv702bhX/Yz/u1XMygl6YqTa6m9Uo7m78bAYzQeD4pFdk23J6wQJmBCP3JKT2gYGa2vF/inYoCr6Q+KTaoIui/6oGKHLAhx9Uc76J/1Bf3ZJXVUF5mZ2TlWmqDIrylEBdBWg0z4GNzsvZwWmojipqhEAjN5jiVQ9jLEoi12zQrjqfNofnaH0h/KkGqwqGKZHgjQpR1PwwrBo9ztVp2gdH1dTUGI+qFrcA/XPvUxBFZDnXP2pALUwreV8AJ5DzzQ+23cL4wAMszBazG/xcDvE05b6NI839PKkfzsOGSa7ZSKel1uue+Km9+VgDo7hCZUsNJvMiRswM7oZukSl362AQX6HMRBSxwrb6drluDsbr/59Xs2rtf6oV33s/G3KLKNlyjFXOOYKzJVGHLVpVbUWwmq1NUGwAFQ9rBy1IH3ZTyXUL5EGHXUH5XSqKxLl19RwVT1VMKo+zsxvcAQgzdH/pM0VTSdKHPWnHS4FYA+M/kaQ6NO43yvWzTdaSfivw+xPmgYhasXh88fPHxSvMJqLSf896S5V5bRfDXrT4gNxkJoK4kwaIAhTbGwSL2gQ/3Z8XpU9NzoUzMr+wCuY9n+1iMvxRkPtDqoSxf5ACvAIT01MHwameBVLvvrAKOpqjlIkDxk8oyrb624ZY0NLgubayhrRx89FNQDtYnjUz5KgfEIwyW7eDAnRA2sTIWIadOeTSTUi/B0GPgVu6Cr++JXEzeOhR+J+MJkCLmRsV1ddqZbjukfFweFY9FyHLGB69Fk6oF36I2FBejvsiRQDffM6M6rGtgxbfXN0cDk8GQ86fSiBEuz6xmtP+rie6B/OSai3k2S/pAWWpg/TxgI2VXyqGxy9la6FlJHjaMzrXpswKRF6sTroD/uztPi8OOaPi0RnCGNpsWmEU0JsG0lA1S6eUje32ZYcjxRZupfW2rJc3m4/mw9PqkmnP90fzaqzauLXh74Sv9ni2h/BDoeGY8NIfvy+WIedIBmUrEOSM4cw2vYmE8iw1t7HC5hy0OhvRdO3pGVPKihzqDdgo8y7DZgHvWJ+0YoknFrERldRD0wWJwqJ3UqYhe+r3fGcOcOyuRaCSnopG82hLNrIBUqk4t46vGhooB5/qm9W3Dg8BO/5/U/mI3RfTi9HXdi9o1uYz+l48B5mWqfTgQqZ5hFzcs4Cq6awFWg4GqCyPEdtA8vDSPfUVq3EB7ef0H1+KMHQqpqU4moX4Go6IUhUFfrIH7JWS4RmgwErkhpVBnJ1TrBm2mSoYh+Rai9G4tEhHhJMrWF/WnUMJURLNdeSdb7zeBwsX8cItawgKfVZfAnodFaNlAQ1lJIEIl7X6LdpBgn/YJSGZkki2T7tX6nddR97JIsGTNAUG2I/IEYmdjyijhsu2abqfxfVqAfzqB6Go3EKBOtCXvE+AG0ox9NupiUwmIIpiUijlZ6lhCrP6g8tc2s0SPlhenttMJmHygNFixSHaLqUzojRNBvmNpHXsa8eLDHY08l8t+yeV6qGN2rrjPDrWCjKLi0vyi5t+R6yIVH8w0lf/j4syS2y9k3x78fHL1693Ds+Lr5Z871AvNDtRHCrQR+LQ0n7x+P5yeDyaX/0ruo9RbGZUjWFBjXhcVGbXTtyta83ONNMaKPYoKd27KZ7Egmqgtoprxhi+YYVN8YEQEqhcshFVEami0fOBKrYgoao3iLOvgq+emcvZZRBQ+2QrDgITXM2DrzJXFGdXUAUexIzVVMP+bQEUFdTbDzkBPImxA0zMFPt4KI9gNen09ZmGdfPBu2dF80ENZZTwXB8Tiee7AzH76vD8ZPJeDSTfeUBMw0l5PzccgcX8AzYAdRNbq+C4UNOFE04nmxQz3JGQLVwyxQu8nid+cM/7U+mM72RJ1z89Vomvql+QriCNoKYedrbLapAQLGH4T0Pk0lFUH0+yIAICBqPMmZBOU7vK1P/YlK9D6ijv5gNtPgSLcNmIHwsE3UsiBj73OA8hqiZL/BmnpMFaTxSyUmwdRL8LGfP1Is2A3pF+7AXI67AXo3HFjCIt/3Uc2qWrZqKnGCmj9Kz4kMKMXPkzSAWsCaDz+HFvebwCpnIh7RQdgQi3hciKAdU+uot2khHafUTrQXp2fMFTZ0VRv8JzTAqa2SH6cbOEKvfs2u4prL7MJ/QGM2pTgs/zV6XvsJmnVwSMDgTRS1RLGt3J5c435IVVYmso+xMYXVKlwEMrx58J30obVZYqEk1NqotXclO7fmw7OrpVHiQX7o7JrM+sicVEtqq+4katqbn5eadu3BtsxnWmV/0yOAzkFrz2el2a6XT659V0DgWsNQfDpNyem5bNsSBmhgcvqx3/lq9PO1u3d++28bs7XFB74CBRWiEFSCCLgZlt2qvHd34ur3yzZs1IGClEY7GIvdb6w+t4mbR7XTPy8kuAO3M2usrndlYwWtv3KUfry6whdstsUGMdnt1+D/B0iEyRGj7o1S/Xr3cx4HIxXgEhuFGXgfETT/t7Tzee3lwfPj8eP/HZ89f7tF5owbcKuez8/Gk/ytOS3Bwp04yzPauhV3wCBuBxJePq+Xw19EqTna61Wq/F37G2pusltitzcIvWHl0fhiUQpZM+2ejqreK71gQ07ACTpDOKl2YlHEvaZs/nR0QlMkm9uP8E6evbikFCkWdXuqK6gDTLGVXSpzSuSgnmEJdZmeSSEt+02pCWzn9teNK9CYKpxLAqU0ndmEdePQ+fcZ51/l4OntRqi2hNuBBv/f9rjqs0qr3DMNkR5+2KeH5+QkNDV4dgjLCmSq1kWX0W/fYoQbyN333t3Zu5Pov76ugJrl4xS86D6Ya+rRs131yvO+NzJFMjNVSAofj9LulRbdFjoggmuoCr+WGajmfrlbQuasbFoRV1hYFmvNqCM88pjxArjUFE8qWN0yfwworpkcTYUpOxr1Ldw4d1AOoF88PDn1Y3nwAki3gCRHSxqsouKxmrs1EkYAl/gg2iKY6KUCHdNDTTWD9gAScrJ0yfixVLEY0GlkYE8ZWfVjLl97M96ckZOnktz/7kX378UySNCRzoY+jYjE7Zh6oyo/7biIYAGyVSfmT6vVwvH82Gk8kayY/A89lHSYBnFF3MGdTMNOP/r5MR2pSfCko93JGXEgr22c2kmdcjaSQYaYWFDAXttfaR3993XnzaePW3a3PK6877UcPdMm6Lll5VA7LX8cj2FivO5iINv47Wnn0+zVfZEphp/pDP0dvVjrTAaayvXGrMFaOYjFvZasli6P+cMnzh3I8nbYcw8mu7N+QGQhkkCo50QmW/5aNYvFAkWBSn92y8hunRE+0m+TIGCJHnw9E8M93xSb+uXnT92ITbmt/nW6trnVmZAW5rvpvvBOeBB6yriauo2yDYdH/TsBo7xY4aX0bxYL0dn9ZxuxPD6ByB9VLI9oT+1ciwhHhBqNw2jtpvenwmR3iYaQQWCm+BymtgjS6gibTTYh1iDmvk8X8qNUdjOc9HHjBbEFXgyn9dzKez6o73He/HPI/Kr6GtxCMEkJP6lBqRggnsfObeKv/tEyUpEPVR1iuCEFpdUhyCyJgbzA/6Y2h6GxbT3CSqqPGShVSEIuoEhDJQSLlwOjcRI925dPC1zy0aMQw+mBZAX1jcSRGrXaaZH+9KGfnbs2avaJqKC0XmFM5o+yW2sfJdW9tEGCHY4wJPKbBxp0771HvHW4NsObf9He26hIxHMJaAm1hFY5Hh+N31UgqYYZw1PpldWf46+pBhbMucqhytRYt0FpAiT79ad5ivXjD6wSHwGxvv8miYWug/+27t9dF9II+jHV1H4OFfVDKKETxrM8aP1HdwSMhmUND1TU0wCkCFRwCqDRwvBY7gzPsbGbnQ27W2vnzwe3Vn37e2V09+GmHdpyZZs50TZO87HZB9D9Wl/s9Yv01u9hcJb0JzCHGS6Gn1b3rRO2AdLHYMSYPBAzj9sbPxjOEr/VPL3VLnuOU0RRrFmnASjP0qLULGYixrFK4ADD0vmFXyN9oEfuTba3ICAAp54sL6CDeZ659XP3w4cMqhQSuYoOlNrK9bwvaTOPQ5SF2/qvbniZqhu3TanQ2O8/hi3746wKMLZCHxQ/z01MEZJxczipV6uEQnVXXrk4fp8wK9+rwHnt1aurMVJ0M9l8qMhYJjaAjQ6wD5bxJYm7orh089ZhHAGG/kHtIinY182yVQu2eVx9dOIq143yoWmi4nYXBjSRSiFEoqpaDJTEJ5Fg02EayzFla+izJbI52pMvG1Q9qeY6dpH84q5hJEOUtMSVbnNqzp5FSm/vWtTeJzVWtlJclrA9BMwLCRTVy0us1STwDjWilpGccwulBQVAxbY/UUQOkVwlTV5olMjbP858sIrnggUWUNxwqyef7olIDR4w/2m2aQ1/aPRqS0A+5+aaKqb2nbSjje8JFw73A9bl/8NxoQeFcffB69c0/Xnde9z5tfSYXK7aXCasl0lthJ95vvbXBpYfVjdyJlNdgqRlJz4YE6y3fDuxjeBEJm23/8DnbkWO+2r6OLJ0iS6ZwJsvDhDWylMniQntanpniAAdmStCAF6VfWa9TXe9N52/j/qhNErwhgSyM/MbI8LacEKCG+DicnmDc+HSUUIT4NdsxtNErhK4fiJ2T1IgadcB9Rx3gH7X1wh8Hqgb+Ep5P30WqQg+AXNtg5cnIG7KlXNvcF6kjPrGhuU/OcXo0YnlpZA0kPQTpXBZ19XhsZTNQb3cr6vujVm0sTVp06sY3pjC/csVH1IHxZ6nj0zK3slVXoqLBkfn5cEzsRDMmzYWFDCfaXnVNtty6iKVE8K1uFTojqFuOxiMY0K6SHlSwsF7j/lVDl4MP8dpUPkc9oxrAJnbJ9EXvxHN7aLmHTyszrqbgkzEIv+ywHCDAjWCEPg66LKa8R+Qf7iXrWFvXONC9/ZU6K6R2BsYBzvPPKwRq1wHDESKFI/xnOXg+GtjBxrXIrKWz0PqDCm2JL7alDDiizatnBzjz23u8+mLnL0+f7zwOPZJ5nZuGl/doilqLTPvYhA63ClxlCfNfHkkwa4TGEVbYvFv1mFbubA6n3lNdH51QjbZdAbjoaG4dhtvmG6pYCwFUlLY/fh7Fp7ncgqzXGzuTSXkJcvO/2nvCUXXkvxM/4YbzuMf7SO7aB7JAYpDCC6ePOGp0v4kmetvNNHnRr6A4SE0KUJJKkoCwcuD6hLEDE3gP0toRLUMvf8wSlB566MmOUetczMEOfPkTFgwbGDGVU5A953V87YnIFTaigD19ui6g50ftBdIsNQQ/ytIPeQ6j1ANnkhJ+iV6UFvgqvTiMWGaZuOYdcajwIyFHV4QQ1385U/712qfNW8qGBxiHW9xkCrfPrE21ojWmVMEF4R1zjS/TIfm4npKFnY6HuunYD88MxNwNHyDkiALIpIjhUROnL0AL1buW/17UBX8SpLnJZIF9G8ytQpGYIGZdRYTM5Ns1TRC8RU3nZmrCvVkQU02iws62mx21CdC//YYJDVfLCn/YfBLyQWCkOTvJk+f6ZJYk+o97h8Ji0l24AsPxoeFkDBi7G6GVBQMoqJfdshildWUTCtefccnOeF6z+5NF5kzufDh/eBy1MUfX2WNt70Ba4W1pEqhEjRcd/V7khbuZXCrHjv/p+IMJdrL2m5KnVqUgr4Hq2AHF+vG1tQl1Sg0aihW1KXECMU0U1yQ+6wBidkumiOGqCtxYvlvMShhmCcRKWlDfFSf0zyO4HKCHN6LgrqaGdy3jOMs7mC1tfnu8l/ZBBQ39+cySXpOG1hIHgaiCjTcuvA3BbZP+ULp2Xk+t1BMUXXY5eQv1X5Mq0ei+bbzdCrZ5DbeWgU8jFKW8Lw/End54u92ptwEPhJ0V24vwj0O78gKvGlFsMNqSOwJ3B22Esh6evMdmfVMPqFkHO+njnd3dvYOD4z/u/eV4/zGt9fiDG13g+XBQDvZ2X+4dijYSkv4YQHJHIxLMwcH+82eQM3/ce+ZfFFx4xG1OrvOUki5lz81ManHNCxtbO/rr+ur9ndX/Kld//fbW2qMH//7Vw5u/f7163Lnxf79B2Oq//eGNDhMhAJ5RrXuxIaNaydNfqm6ouW3U8/5HrfNthEPrUQsS3mzgZfy33X6hEUU+SAy8w3PlYdGBlQxcOXFN45vFhrSFNPaiIvyrum7aYe88CiLYVQEKrIrlJtQ5/ZvN6HJ+D88fqPexCctPHLtjq2wvCugDIPslWHKMFkT6o2jvpIDpOVH/4DhZb4x94cDh9h51MBafWqJieJBUH5Urrj02ieZl6Pa6Yc1Vz2n5cW3QP6F/w2sGKFp0y8Bv3eSegdMlaOOGRwB4wj0/v2p5qxgjlVGsdIgWBzu/IJ4Kzby60Y1lAm+rogf7d1ABuqcqkbCJKqi/ZQUVhWTryJ+y2s87vxz/8OrJk72Xx0/3nv14+BPq3r1dfFNsrG/yrVuzFk74BJ0dC04bEbUpNFwoqOnZcPC46g5kGUKs+MqMV1aeUd4oWdRD2gUKMhBFpHf2cYE7rGrKf4DZL8uJpWZeSTkDrU/C9qoUHpm5V9yFq730RsMZzqyilZTb+8+9Z4eUWEzQgwYaokmaCMtQp5yhCPyAWhDggxJ3oYNPCWokyI2r5SOQcooUOV65GiAC3hKVPZCDMVz1fhlViygRF1DLqLSijBT+jPTkT/CfP2OawkH3FFU8xX1Kf/jUo/sSToq9QZBeZ2HcDXskkVYLpBt16QKBbRY4sRqvYLnRV+qDqprTLHFYQjfmVUTKFDqTK3k6kks6f2dFqf6mpGbOZevqTOBrQGIAzhUXf1Vrdve86r57MZ729UF5ctnHjc01neiWpKmAoeMb/TcIlBMVOgPaS3axlxSD8cvJfZP6QFwdwxyMwQO0N83CQ/ij2MJyGKW4v5OgITUflh/3WHSY1CY1H4HwnQ17ry4D5zEy2ilLJ/sRcKyElWRPoaFKDdDEVBO1Aqev67oaHZYqOQTVWSLk3QHhtUds5he8HCPhmyuclh90SXBNXaApR0XCIstfaomRp/2G+jOuMhor8cGV9JoMGcrUSQwKS58PZA86P+z9uP8shwJPGtJ3BNPpf4wbQz3sH+7vkYrIwHsU0J5W5i8/Pz02LSkNXVzDfo27VFKfLuUGvKDciA73j8PByDubFjQVPiTd6wRz+kz25+RcCHiORCljpCLaMfqHdSxAwo+jMjuke61tW0QM4BCwnIULbFLKScAXppjcpwFnygF4MNJ4WlCuhwFyvMiFMR7Mh/RdrFKHboVTOdMfnCzjkVKISRf/DW8WJD7eB2mEjn2srUp84iUO8z3ST9yuiOS5dFxz5oTqA6VmJfUHKInjKaoghlo3EvJJJsZBxTWj4Ou+AUN7Fy8Qw44m1NE4yAPb7kOZl8pV308hX9ZgbqmHMIbuO6WwdfSo0drB4SQk/M6AVBFJyp9pN4gSXrSRwr0FCzs4xqPW3dmc72gL5vFvmNwq6LO2xjsqElbdOhkkbp3wBWWErFr2PNItcZPkjW5NAlN0pzMIoNH3Yjzhocr0Q5/T1jpw8cEZq2Nn/D8IPpMhBB1ySPmtYisoe2/FQVbGZwyW1hjfjpfrTFuqbpnS70R/3vfA6mqAkzZnGyJljF+nIEJVFWkko+8a46WdfQmMOHmcQ+dnbKHVdBLLEGNQYl5s0+HOI0+DmOrgpDMjWCQ/28VgC8HIuDKRs51pz5ren646uE0t3iEfkPkWc36xp6zz7IWv5ZZjYhEGUxnexbJonQ4gw2rQqltLUscpvuZzxOCk9IrLpm7BpO0EzcONcWiySmrXR0hUu43zNJ/M9gaWT/gE9TfeOUrOdXvUD4jZR7Y0/mfTFVO+vyHKMzDVSV/SGPbOO5Jd8sRnQcvTEsYqNPAFJGaxLCSPAUMKhD4sWh++s8lPhGj9UjaxBiw8lCC0wG/m8qMLB5xon0Q2bYOoNiu1bb0BKJT+PCk52brz+cRHn+9Tx0yUkYbuuLJHhM4vbQlcInHOQCeAhKuumVcxUTcr3nrwLE+GMFnVVHJAHB0E0uql3OZ7I0/XcxgBPhlbAYcBibggqsEXTzG8zTt3aLBcpK/zbt65HVoHJvkGXRDauIv04bl4iRj87Rj8nXrwJznwvnwKxrll+zFdb90Pu97YvmeLKJ0aFd3fSC5BlQUlJxuDvgN6hUS4y7djJSKuQKNx16G/patc2xxEvQt8dPeuQPd+d+uKc9SAgLoCMy/5f7gi9s5eGrCEl7B+jWW9hFqQ1HkJa1akRFxV69CFustQpqp8zvacoYn70Up5ftMAbkdxNdoeM5e95Fc2ukzYSRqLDgVJedn7fBLgBgdvb1nAyfHmwWmd5ySpSJXjg1R+ZRitntrHdwMtrT+jvtVxaVzR+6pkY1RHKIQ4dtBXAukcsJftIUXRw9FPJ3fvZRZYm6w1Q1z5JIkd9JEF5W2NPa2ujsMlYASBhZBVLpO4nCmssrphI0iOJcrbOqXBxtuPJF4URRxXNTH/4Re57DVIJi3ikMJNhz/C8A0H/yuikk/7Z3P9nT1AUtZIXo00p13NnrHoO8jCCnJixWsDycy6Fn5N0twEDoZXLava6a3R5Akm9+dc2/D6uiwlaS5nbXXhxm/Gt1JKfyfYZAn5Wk+F/5gmsetCnEE0sVtCJ8aNOHtZHaYEymcyo3myqsmTZwJb82eWPFqi04YNp6VUEuZFS6o4DwZkC/2rSfBJiyc8g6MUoWDlOj7iXUHIPxHjqBxbhlTeG0HidSHNN/1ptmJQQ3WW5EE5VFEZVzFo+UoiBRcg6vhbhQxQ1gs1T4lONIZ4rmjcRSY43EKCOIlYywJJs5bmCLXjcnV97lLbPlZvepedrpmyVxPdsAnpAvtCu8DrKNjFJ1Kp1PJMYAZ0z+ejdyHLcCE/Z0B/aNs2se9VyCsQOTnRaF6hZ8vBLvf6BRProDSYWVF50dRmqoq5zbBxcwa2AuFfm1vJg/IFvOfnFmLTAE9aDHxCZaxZVgppMwWMKs07EyJHVh1t2nEjOTRMk7ZO1nrjQwy8FkAvVEzOYKzgMNZs+HjbiI3Lkf3Coc8PCnXdRm0P1CsNtkYwOwSaL2iokDp6OC400bQtrcGRIeq9XhBYy5HqSUyEetSNIMlpiGaRhr77eOdwh8Pa1/76+oh/vT76/Vpf1nn8fPfwLy/2dC39K6hDx6PPdn7eO3ixs0vpL1vns9nFg7U1ZCHpfNjqjCdna6iytnH//vaaCxUJIDw7WARjc319fY0PSV3gJi89PgnlZ/7w9YGPzi0qG+Hhv7ALjxKE1QGF69Aojx4cqyjQ1/P19d31Vfrn8V3+7zb/eMI/nvCPzSdP8N+te1xt695j/u8T/Nh4Ql+A8y5+4B982Vznapsb2/Rld51/PNnDj6319Q38eHyP2jy5z1+ePN6lH4+f8I8nTx6/WQtRpkirf2WMqdMf7lEH/H196y53sEW9ba7fXkeqglV/VCqmwk3Fv/2PmAuFtZ2Nf1Wkl5sO65TpT/98DiXEqzaZrReBUGRT4v/RK0rqB24lyF9wtrpf/8d5WuO+/kThBjXdfN36WoD6ug6UilmA2V2H9feMWTDGGqA4NIOHATcDqo+ImE3A5U8qULwGEB5lXAgJe4agTiqOnCSfPSrmMNTDnUOZhbgoOJIGu9qbN90WHHG8OFTjrRFlYMKDlbQDGpaTd/R2JR4p09TwgRz/+af9QyVB8/ASjQ/3fjmMG6gHZwZQ8jADvboq3OYvcZOvyuEFP5c1nXfPzXuDcOy82ANuO3/ciVt85zx7P0IzPN7bfZqodOOHpzsvf4yrHv/p1fPDvcfZFjh6HBetk3Jiv2kdmWqhP4VVa/rQNXBXYe1kUJqbdK7l48MmzVrFET2MlGrdvG8C0sJobaXd5z//jGk6Br+9PNx/9mMKBj1X6tVOVopqYfof5yCuFoRNkWyTHohtItqQsZOqq8ygo2I6pvuT4Ga/SRaxN8l6x5uJmq7qi5fPd4/3nx2kqPLovB/XO/7h+ePEoqDK9HjrxC041yRLSmrU4lbIT+mvpMOdVAPY4mNBEFPz+ODpzsFP2frFmi3cOTx8uf9DomYZVGE7LVWPlluq7vHBzp+VbMq1Ko7Ddv+58/RVtvrDZO38alGNPEHgNdx9+vxgQUMTPB20fPVsQafZPpUMPf5ToiURBO0etr6i8L5vM11rAK9qAHB7x/s0ygz3rLlJttVqp22txB/fO5G8+3L/RWqlqPCC7z0JpypL3s81sfrBu+shIz6jbPMNgnW9t+SGFwjW+UpEzZ/B8w/DwxUgFKhofScKiKoPyNZxRSXCHFHrazNXzpUoA1D/1ZB1RTt7g/4ZrvPe3xZlZRchpVS4JQq7/UmXym6LsrNJ+Z4rigiOHXKqUdk9UTbr4/IGFd4RhXPaF27cv+uKdpGUos+F913h3iHE2Oa6QBDHSYzg5vqGKFQIbq4LXPY0gjDURSH3CwvbFe1bgAK/fQNQILhvAQoy7GuAYsDP9IA318VAnpteNgTaz3UvGwLt56aXDYH28yllJ6BCgc9z08+GGM1zhc+GQPHwp+cvYWtubopeXll0BGlfGXQE3q8sOmKEr1QnmwLDvxiAm2J8pS0UpMXzX9zLphhKWTEnbm4JiKXpeVOMpVQMtrkpUMSdIEWHTYFiqVEUw8OFWWawzS2BYmVQ3BJErDSKW6LnyqCzJcgIgwQltwXWlep3Swy4b7sQ+PVNFwLBvu1CkKavAYoBY2+rBnxbDGRserktBjLWvdwWAxmbXm6LgYwNg90W+IxtP2I0Y4XPbYHi9Fc1e5uiZ8o6iTvFiENxZXOD4h1BsLlG8Y4Yy9yiKEY9Vx3fEVhfWoCi50tdT+DcHV/gmvTGXQENGziU3BPYjU6mELQbdwVufYR2kkS6K3DrwrVARQKNC9wZQSjcxl2BhXq2lQpFF5eqRGB2MnkPnU2Fkp5QB1Qk2EWJy7tycia9UxqBQHdQQu5TmUAXu1oqEdhOz4kW9wSuSClHKNwTePUUeQRSFwhsGxL69wRa0/nFBoq2RUsUwcTeuCdQRdEWFck1q7XMtkB/2O9OCP1tgT6cxyUVCfyH/V6PB7Utya11x7Zk9EkPx3wb22IQE02hbTGGU1xn2LhNhQJlLqRxbAukqXCLat6XPMJXdalQoE1pN6FtNzckSfvv+2o1ic6fKxW8JcXAWAnDLbnkD7olLHcUSvaf2kJBib8wq2zJqTsdjcEqt6VyVIvuntQxerHfk/JtZ3BxDvrflxrmB9w5oyJB6R/L4ZDLxHAfVwNVTyCydzHtDwjj+1Kb/JcGKJW8KhEEODxXtaTO2R+rIkH4P8Jtz2ViEE/L4UmPC8Uofp5TgRjDMy4QA/ilTwVS3zKDEvZS0bzgagL3l+fgsPtSQeFaN5NH6p3DkvqTtH5liSNV0Ytzgi8V0a4qEZi+mHKJh2p1xj1KjajnUgrzE0VUKczP9FxKLsVNe1VPDLOy6Eoh/asCKAW8LpGrQ8+l5OW+mkvJye/0XEoVMjBzKcX7kEh5R4xhxAViAB+JQHfkGrNzeUdgf0HVpAKY8FxK8Q8LflhiNd2XCoALqUwqQJ5gKf3nlmJSA1zwdErx31UlAn00pBIPfzXBUqUxWaeXkHn3pYymbqHZ70uJfNF/jxIpVasRab9tz8SvhrpMoEseGC717O9fP4z+xmWi9a8fVJFoPJgAORRJiTxQRQLhUY9NkW3PVB7aQoH0YMriHIUSoi2UiurEFAoqDHq6UAqViS0UvZ/YQtF7rzw7q6A4USqG/diVyoWGXR2XCUTPq8Ggz6SUZi8C4IakyrY9s/IC6YcgnFEoEHhhCwXfDaZKx6FUmju2VC7NMV3K40IxAGi5KfcvF0I1J9W8vSX5uT/Ei3covC3Z+UPVryY0qNvS5sDWlkDelloJ1whJ32zflmxYDqpTZuHtO5K/cPOfSHpH7jXnpkwMfmLKBJo9UyawxLsLqkwuO934rhTdA5wtU5mULnNTJvhrYsoEe/VMmYB3rsskbREjiQNilN6TyweWD6wKlImeq48ILeRC0XU1vJjBokOh3CIghg/yYfueXEN9pFjgMkFF2Ie6UJBxBHGDEimlJmNYuCgTfeCyBhXJdYLIsznsHhTKVTr+gMeIuFRSDCcTMEG273nMjwBQLhPI9BGUyBhKJYjnEblI7iHJBt++521/iNb35OYHz09zkdwczFWR3HORiY8igS57ZWH7bd+TrDDtMwnkqkA0IKMmDWySytyJ5H9eedvSOUGXPCCXUShZX1UTPfCi25ZyFUnYqUgSCDY3F4laI1NNDmB+wtCk/YmmqkzM9ZjMfyqUChqsw2YuSiWrqPW/LVXTlC327fvewHDDjLje02sTWygX4SnyGdBU3pe7nYkr9SQFkR/HraKMHtPkMo8pf2UlK0l2AYGE4UAvyvkcIMM9FwpuQLo/5MThUoFnDw9mceHWeuQRlOkGvevpi5PK8nm2uVqjm4VZcPkiDufQUCGGOm8own1PKpz0PqK4FMp2hMe+hrv6Cdc2Lksj65cI3I46oF5tDgdxCcdc7qOYf3fCKZG2hUfiL77HZwONbOiwHhtXis66/avgeMtuhID+MPjS3Bjkzxyl5JeoAMrs0S9lm+P0MlXPRszyizfRxWX1XKB5kYf+tc8FPnrw13+8nq6Y+NTX028e4v/aR1/j3RW8HIh/bq683liT96tNpDqDfaT+pashC+5k2MSuBlnK2+MCY8PLGenwXnMTIxN3LF/gJcbx8l2KFy7+iqAKJGnjB4TF6xYRzgaQPj+nOOUukhiYEXCecW8CvFubFBzOsc3Uhh8CT1EgBCoz72sIqo8aCAESQVCcRYHeqTWV01cJvWsjwS0miwY/1jc73cBz0CkgbsS2Iu4fUeeJL97VoGgivQYGgexsIei+T+8p/KKyVOm8S3Zt2OWYCoK+EWQmIVJF2XKYfhTBTGOhiFx+IJXv/SE6LEmN3B3ocM4wuan1zL0Ez1jJybDNOYWqz60h+glu9TFWQ3+C5wXbQUZkRTivsIWjLQ1QvdJjqUQBkxF+SGlX9MZI+AHTTYsOO7kqNtMHECLvv9MtMEndVE1JY//mMSWPo0fP0sxgc4bo9AYrtTewfVkfQK65ih5CjDWDRYBUJP7EjTB7P5ySn7hb0xbTTPITO5AoR4lKa1YHKIGMeGEgHJfFk/GjX97IOJEH0rZQZlrkgqXPenCUooWy1fojUFl+tNQLG9TltXUyjarmJbyfKMGPNG56774mtwxioeiZ5tejp7xplazNuWU4E/Yup5Xxv+pUM+o7bJ/gazL/jLl5sseD8q7ThWmZXMbBRN6a5IU8m6CS62UJegquHygELEjY21PsuiVlArqbGnmE/d8QwG6gcePZ+WT8wW9So+N7qSXoJTXQqa9IyMY5sqQ0EiLUEfQV8mJzhi2KMIaLDW/Xp/lI5awifaKzVgmbMP4oYuhy9SgELuRHPzHIq5F66x/YhTc7Gy2DRUnsbG4x37SIWc7v3GVx4DB0W9PX0u63f1e2IaumJivBquKOlMn6xyofT3eAcGzY3DAAmuQcVMzp2BcxOz1s8ZEHfTYWOKXnwmcXqls7v/HSyCpJIIRMcrmlENhH9NSAzfpGRqhYobrkKErr90YKd51EEfsckucy1Z1tSD/MNYrVAtfRXfY3Hw4qBkA4ip+sswchWrgZYVKQYdf76bO8F9Egkxp1pdKoaeTxoy51mcvaZi+EyIRMyZwoft5P7jJvR/ydRtmm/6CxHVq4B6R8NlzH5Yd+IBlMJZIuB3oqKcfNOl1a4WebqB1v7xiAfikkao53pk77lKjXwBFp2HWyqjG4XFbYCLLYWfRJnnFvaqfA8xCY17Y7/VVedTEdpdPVmOTmGgSy/HD1fIow3LC2aevaNBuaJrfUNd/oeRaH+PExX6k5Pg6QT98fZ95y3Gl7CS8boc+rX5COv5ukAupb7u50/ChPgO6R5hPkAiQMG0gc1baxxEml7HMZgMX6d4ULZJAvVvWkuEtQfro5pYkSOIAOctZqsbQfA53QYDycMDFKDpbfZTYQZrzq6cqdEiIxEol7lP5SH9Hzcvg7rGGX+gikx5/hpUUDIbe6daI6BcXsr6WVI2lC2ti7rBXnOshtbbPbW97i8jUwjepwDlfMSQXvGcJmSFOTOe7fWGNbXWUv8611gWzQSZj4wN0T9ccOAi0YvbyUdo3jpytvCyjgXYe7NhqEI0jr+TDHxHVZFcLyMwofZHYqP5VNw5kGfmysaLUoJYYGccSTT6I0Qb1m+fkS9gcnyrRkkIs80Yuf/cHTgIKQYdMsuHpNcp3gMzaVyJkeTJ1vJYqOYq0bVgu52VOYGVOwoWyPlKXO9OwGNa0Gp7vYXSWc5w3Efv1SyigGbUL7iUGIZesVAlep0whcAU/i0zZRrwALiNenr/PsstTd0rbcgIhymWYFX0bsYUesBJy9YazlnxJn/3Hw/Jl4fSOkjAcsvGTvRpkkk1y+1yfHpAxTGkQLI1Yc+ktINXnuZ6rER34XifcUc/sZkfQ/IToNhS9iJQSCwTDVXHHh7jylHmLMP8yYTu2Z3aTls3zqS9P8blLUGjk/fXTMBWt+0f29tyEyn1mwqM9yO5TYlHk7vcguy2zCEnyW3ozFq1LVUwwr7TU6mMV/xKzkFqpL7xxOuRK6aiyRCo/2N4ZBwlJGOSwEwj5L+BgJ65OWg/rLHOFoM+tGQpBc1YZaTpzwJ1+KRHIEkRlajKTm1jcp8prVeAwC4AuVp99ggcmRcnkk0rtjA9WfHjh9pt4FcL8TyfvtYwS+XzHUfkgnDKWp3lYQ9rOUncjImGkR5EhNOLY5rzK5m3rcg8mpnHbdeZ2zMSZKEi5V720HKfb52JGsQzHU+qqUBZxe3bRvINZ7nuR5kIca78szhkewa7fPN/hkZ1HjHcvrd7NVHuD4vdjwNQd1I2/he8FxQ/KFL2Jd5TkMs/TGrs60Y+mKm/hG6yZzftjAYWtMk9xRr5v/P1f9CY4BKDJPgSfWxpu7SVqYw0A63fpu7XtP7i8mfjO3hc4FHTFZOCHq7fgFHKS4UaErN6YGCHau/igWTXxT/oxH6zPfb5sXW5v7gRVp7JzQjZ525QcCoM4x52A0Owbw0VRMPXatMz378k63Cl4pYMMX7xxA8GVO5ezJl2V2n9eJaEnFhcQUyLLanq2uxhsrBSuw2WeeZccZ1Kiaix/RQ6jZvSyDeFIiRg8I5FIlz8j530BcvBpxHIdGg9Q2EPGdPqkNY0aCNFqSXyJY4sUc8ZiNR6xdKnr2p5vIB/F9EfB/9jjK1/7hC+i1p2nMJqnaWbVPMN6sri70irgX4mqn7Hp3o5F3gpNM6i0qLYa8m+3K+1LeiAn3wkWw1aqjj7d1FVtVtTUdNd6DhqtM5+1OPrrlW7V57vCtiqQBsrSpsWiZRaYIV1evn+Uez1GZraJHz/ylp8qe7nKOVfrTNxT9yjjyigr0o/liwJLfbJCwAh6oCz9mIKq8yFQJ6j/dXQo8qicDegzVTC1/YJpIXUQH7cyQ9VJZ0v8WmEBxTaQ7VOcKkbEUdKif8Q2f7gGlzUzuj2YaON48uhvXUzOCP1zy0qBaUlel8dhoiId8e6kGD79aap2GaNh4s7+u31zzIocVmfvTZ+Uz5MJAZBsFKHG3wWaH5JsGq6rwSbv+8/tiY2PjNv6PY0r6UwSyUugXQ2ygkPdHHAGLq3iIyYR9YFaUbxyYvMdf+WGWjBIU7rd1Z+YyHh+y8gWeJp8xdjWJzuQgEq9c0ByCJvcNDThfpqUI/9qy9MHDDZscG0B0e1jcubN5/474eAe3bfgFCf397p07W7Ix/b4rvmtqZ5E/wbvtI07odsAJ3SypvSxrbM6pFfVdGKQQCVKbYCxj1kxmUOiJp+7M23TJ1MhgFS/tXANeeTYerbr8ahgptGiFRLYTnPE12PXBYl3GLsuGAGiJxBmCkek7VBv0ts4g3NnwSsOyyecets1UFd2JvMMQcbZqkuUE9ehPnAy57ilYm+2XY7JSMWDu6yL1ooyDpEpREV8NArZ3yxEFX6uc4OUpyQe1Cyl2OMUP7qIV+s1Ck++14xI6JSOtZTZoWgDqifMUkiLIMpsIWsXYOWgmws6HqL/ruXU5sXN7Svb3+6ZCGKyoWE0/6Bw/cGq2e+Ry91FhNDwOxnlB8gGtcMXwsvXEyII9Wk3EMbusLf45B4iRIDdvxg5xl2wzNp1luHLYVgww8TJmzWm+3ywEmzvUrpkj92qhJ4vC4fBDfjp+Nnw1L/NyrAizTcUHGNLNkT/1SYJ8HH+F26rhwX18+F+jbaL3CJMg5eBkgs3fqB/OxZmgSMOo6QSl1MNc0IG0Zvu0j4xfF9GLscvZ55Xn7zs+tNE/vkrOQZO16s+qdFvnw/ubL7Omy63Zsmu6/BYsw2bLMcew6bK4JOXxUdIbF3nV4RcePaJpx6TQrC+Mk/FMLmawFNcldtaSF7X7MjUFDe22L7DeFkxLyqoj5IXzVY9TvIgtFlear5KWIAX2q3c5xvPZFMl+CihhvqlAV5kCQzA3xWJCcgswbSPq3JCJPvIcm+SnxViGv2uFm84SWcd3zRjHyyDZeP7jU4togFcYjsljmR/VWsNR2cybXzAiWro3UxPX7FBlSQq4zM750d9oOqcmq3MN7mfqEmryNV+xdavduUV11cVO+8oAqewlxFdiulK+xZjTHArXxSZNztZSHT9q2LFNW5zvmEzJfdzWCTyqplhn4c8iFWORO6yhG6w4JIHAiJEJbn/5+gPn9djmhjokLV3VRpQuWkWv2a9mNVRKzZOdRHeT+HkS4NZb6fwNbp423a1ML9dmCn+J1R6e6Swv7WyC9jrz1KxQYKWYa3W1KVurTOE1D4yPh/SQS+Yp70Yyovm+QQ6qN+7yI3bC+jFFHO6HLax3V1Bj0GzYIt17flCmO57yG9LHKAn+5YIzrG8OMr4r+NVW/SaNej8hhUFScPrH27UWVnMDi1Hh9Jgcx3t1IysbsqMe8q57Wd6xLiFzZZZc/IB+8xmyLwItOUdZvqyXroYvxWzqCV44lXX7vTjij31t+yOkAcTFoUkfSA4uOVKRDuwNFiJxgnSxZSP+6qSsgfkFwiZWtN8nRWE6VAWQ5XhEzIoRL1/McAuUg7SRzMMvS5pyOiV/HoW/p0yjxECStvpCq7i29ZV0n3ljIGvu2oFdm9FLJEowV87PVjfm2jGap1HylnyafZtxU4bN9TIT7K1LarjbLU3/QL8hVwhdmuA8MdyjxnvuWh3eeB3VQc6to4Ur6Yv268ETOBmWqyPokgsjzetLqKcrDY/e6clz/Ztarq/npuZ4R7qiqSvkN/WhNRf+V6SDeOVoSSXxRev8qmzyz1sJS24QmimJ2mGaN6DyK2HJndxV3XNmn/fFExe8V3WtA6vjV7dRrc8vpest8GCYWkmNkQ6wUy2EUs33lLeA67bby8whqNvUR5FxAVx10nN2Gh9ppY2Z5F7z53KAQI4hxeRqytZYJ97Iv3zo8c6vgTfiiwXLYtP6+vxK6rW3RGhp/aFl4sgyrambnlFe5YSy2flks9PJJmeTzU4ma88lm5xKLj5/zG0/lA9j6aPIxuZW4HPJqZil+W+xjrgKXsdR8oPFgtMQEB02lh0p99OVaYBnEZfdAnrqKsz9uEhZ6bfR/fZX9tyxM3Gh6y7varuCd6QRg8h5/RKm+GdyhXsBM88QS58d1VuFjU7v6uHTK5xLU9g7t/piwzN4EjRBPesP907GoHwaDD57hPHlB3tXNdm9UVwj+RZK5bQ8UimeDVJ4Y/qxWu4poeRnKpF8kPJCU9bguDYNOxZY8SJtmks5wDwhyJKyT8fx0bV3NJ7M+WyEROtCcF96fLv0edl1etaax8U0cI8tuYZCxkf1L148gNFUxi+QekuHctDjsInFJmMkCMtFIRL2quEyfpsgVWataza97OltCi+fT8qMaBh2URfvod5UXoofF18oWPoaCp5boEuQNCcpUycdWRgPSr0pfM2O4+D16WXld5SWKZGYxeXQrZnvJmEleSqlFEDryXjyoZz0VvmVTJoEQlbf0+U87KfjAZ65gbPg5LL4Pj6HbHSgnJ6UpaZAP+edXM3XaGI0msDcvFwh+Kl+DX5JXJd3v7NG+tYljqyfT87o92WRT0YMuKSu6fV/BVZRz7rnl+rDhjMkHym/Kv8kx25z7hS4lHCOkA+V1ahun7foJm/cMkifGldYgrWvtJFJvpvfkM+b6GbB5kup5/8WdhRP0P/TGPPLxeP18/NyuRy9K7TLi68lUz0uk/DRS/vYipVjeOs/K59zW5DrtA8ba5DmOmRJ3VBrUn7Rgvwn2oJy2f125kizU+pF4UZJWZE5n66/ZiLzccxHeHATgWp2CfPqS6a7Tb0loRqLKc2KifxhXmZkr54tOnv3xcWX+XUSRM0f0NWekl/pZozXvbohc/ynK3kVJFGaXZNpHni8wACpP/BfMGi+ORBNdvM5U+2vuIgb73L+F+4xMtkC6BDTJQuYfagqk7+fkt4v1uL/H29WfPmVdLH3p0rgwu2ZYclrEyOv/qeJketaXV+wzJc6nzRXnmrPUpJJGZeSUXn6eusebp7GpuGi1IsNkiomDcnmN/oWhgTULl4QlRPqwdMlMtIlL1ckAwca3DjNX5Jr4qDPHAE1dA3+Ru7tZrO+RBrNGhlfd9lviXufy9yaXuKiTj0fXdWKtQKhxkdyJQFT73H4kr3K0oeY1+HcrjlA4Aeba6diKQqKe+c+5VJ621jfjWu+SgWIqTQ4kL+ziNr0+WR+eipfZFwio0mTcan/CRxqjhlxcMzI0Bo19zcTazWRq2ZZGqaxarCd9ZEUpsk14RnN4EI885vTL8a0ZjF+m1yMNiUVHt+VSReDBI2pI3+c1E2f0VNi/a7f1maIi5MN1p+vK5+CQKePJ4ApCUfYEcrW1igDFWLxRuMPlDGKyxGjihYnCG8sSogBPIo2HRf9Gf7iiOW0/DUj1wlhMnnuGA+dUZT9FOqNe3rTyb1z30eY1hwP7KsRacALXGs2bWBKycUqokY2GHKKt5wJNCd8JR2MTI7fh9nrFYpcJWe+iVT29Qlh0rcbcbTID1vSk6F6kggflf1+itedP3ofUhcck4eL6XNgyU4KrErnH+ftVyNPpO7/7UYu8/57I+cPXzjy1Khp0lPtZ5PLBbY6533z2ThtfuNNQrx0twicRGo1g9RVbOwjJS/f0EglsnUr6ToXXI0Vb4zvQCTqa82P9NRzbMwD/aPRca4RStd2xuVFXmjoOed6guwpkbkodUWcCb6mg9TmqSYgxU9knUoGl7pdWWed1zLMEuzSzOzEM58lkkvitdnwubfgJWDpSldakHHwc6orK7BJwrw49/mk6lb99xBfNuw9TG4uZ9XWFqJWzeLueZW7b4CE8N13P3Ctpwy7Nu9j/UvNvJ9L5ZyVXTqwLgN4nJNdxfY/ISBYHASIrDgBWpeGac9P8WwBGW9Y+ecd/hHVkIhRYsI0Eqryzzu/HB/s/9ce6m3c3dq+Hb+WRMliXo36M2Lro8SDUOf9s/ODOdjlLOJH9azTh5qv/PgvAK8G4ppbmkTg5eQMphkyykfMYecklXRV5hYOVpW/TLKJXel/+q7MzZsKVTzClenK0MqQHebkSTVpW+SPGID/jKHwETzpg8bYGDuOQmIIWKBvkcH57a3i7c19PJqLKpf4AQZ4u2p/R0ve4KATOQMIxVaVKoS2wFxSFa5XXFDFLAAv/fOyYJg35Xj4WYnUgvGlz8tydFbph8it/rCdKNHjwDTanTiKqJTLd9LOB83n6imkmi5ymsH1A/uDUzvHstxbLfRikqA2yM2PIlEW6URTuZLI4Wcb/gHtNm9Tw7tbm4lbTcHIPBTosWkHthE51UKgXFC049KrFAziujEPWVnpkqK3XnEQ/LEo7CBZyeASGboHA9gqBm4qijHsM3Gtyx+D/yuZbDmKQBePMfsvZGeegwie0VZSHUrUk8yJYBAd3OFVC+3+RY9n1zyfHb0EkWLklHYjJSJ/Z9LUr7icx6oUJTqHMh6IGU9m9JQJ7YDx/BxTqEcv95lPyH5DmgAP4MNW1WUM7/PvCO3fsfzpVcfDcW8+qKZr0zmoq0L113p4OGKN+bLT/dv0d0qg/33en1TH9Algj4/pcul49B8HbRpvqyGoVtugcqtQte1LEq05aKfsTK0ynLo/G4xP8BAgdnfd2Xgi2CRJDp1Vml8dUd91V8pf4FFLQ7RordCzh6qRqqVAGkwYqPrQKYc9AFA/2kctDaH1RqD5oNCokwmroKrfh0gMnsBGfHygf5AkoAfZLFQNsXPgiMzTvKKZBUziaOxIqMu2HO1igpOjt4S9DZ4FVNYZIO0Mub2nxSHQVyWOv/luC1WFbjnFTmU+gfzTfwQhJYNqBo8cPSYkmV1djvlUwAU0Lc/QGFgOSgR4AeNbRacDCxXfP3M2aIaaanwBy62+znCqHuiBhWfEGj3NAoLrjkHttzu4pYMaD4rff+KaKikeDpc+F3gH6PefdNXPb72c1DQJRFuDdfEIQKfyST39QIeockPnUfcfj6VU8d2S5uQhQZAAtBjE1CCLO6ecv0Ui1lelDICPNVSeetyqtbMTPTDEFcxMkdqEu+/7QHJpWa5mjcbV1n/CbrWzjTkyYNorvjEmRH72eYD+dB+7WJKu7Y+JxyP6UzV0+uhW88ejg8vhyXjQgYGHa0tj7Dn9RVrzWIWDF3VmoEdChJ4P9d4MTMDFcwucULEGfjCYG1wf72KqRIwf657YeDEo+6MUaKFJsVmejWkMNmU+2GkwoPosaI7UiDQzhTdENY5B0nWnjOw1NtWHewP9rJpBMavS56diGG7v5xrpFwQ4R5tXGo4h/xQRBjbDM7/0JnhABz1/+r1dfjGQ2SQ9Uq624HUBnzEkYG5EEjt431UjBnHy+0/8txMX0VCm5/3TGbM/yc/+6GLuWfFGvPXGI6wz1TlJOa7YwRNxM4m0RpUqA6v3Yxj560CDm2UxmI3Jv4S121YGG9mGI/K6wwnPkgMaJElqs7tL3qCLXmhzDjbRjjkt86rHJyk6XGs9DwKImYgcHCPfH5iyhEzyFcktHNKUIxzKEak1NVwbU5MwUXbCJlfU1Ior0ltio4r2q7B3tK55WLzdM+/78e4PE4th8Vp4Db5hsJ/pL9cac/qWQ7MFRK7sfqLFW8x4q/UZY0AAt3HuPOB6ct1wTUI7NNM1E/muleCxZjF0WSwGKkrxjhsFYs/O8YycU770fJysxXQXv9UMyBJlCRCHikJNTzehOT7/xjH6dFlOhyfBaijVNPD0WmY7Un8l3/nit8kVT0w4MaiC5PvV+LNWpqTD3eLMYxuaGbp5uI+67FeDXso+in2JMfEm85FiHNE7DmTwjSwHGJ4JocU2Gfm37HrCDwaCku64mnTBROpfeleHhQFWSDl994D/awuZT3Vv4fLqzniD461bH4hY7spxwR2GzkMVkKjHBrOJKk3MkNFJUjeQQUue2jkRocVuFeHpEhNuZhTTbrrQd68h9UUn4WPU3Koj7UZLiI5mfc8StbjAq3Qc4mNYwBluSkXkuZXGd4QENe8x628k8ljiExzy5lFXw2b/JrMOAIRbc2Voq0eAtK56pHjmQXGExa5m9J0nJYxciNppBlMtDRe8D9oGPOd/FCwTfDDqIyC8XEHeGhTzPmOhHkXWsyI7Wg9eD/RmkD5D3lk5r61PepWf5lZ9wX4Rwj4912K+CVZissPwtdTC4MXB6GxEj2lSIzkN6TgFtbDe18SlqTqUIgDTRsr95zLxuKeG1cHVozaxZF0AXQTxoMo8RUMQy16vXQvOGu1K3ubiOd+zja1ZEtbtOzqYU01yl46O3tEL7zFxljr3ob4137CR7/ghECe18khxVI00uoI8CiWS4Vq/zkKptHDYbAamhqxBK4haXybEnflXej4yLg7K9xys54RBCHGHXfKw5C6VmKfdOlPY6D46cDJ7Bey7Nd21ZBVHTN/Qxlz295n1ISMSbedNIlpCIvqocCI1x39E313f+q+ohsNc/xXaHna4Ie9wc/vVDt1aNQnfg6Gsta5ilanbhuvH7NlqLD7lQIkNqMBLnXTnxmNh7P2DvPBRNz37Sbrob1ejSrhw/xtpIsZRSxH319o337ga39AbhfDuA1ipD8Ugxi+wJsGUs3N2VGIVfj01nMAeQj7hophRUBkxY71xNR19PesIsGv2bwI10XLcbsaSrgG/pqKMqZ+yl4KB7CLKjx5g1GPgXZs3Al4/JEAH47N+l3rAXRuTjwfjSOPfZbBN8PdrLo8/HfATRZvNQhrbvjYQkwj2p5sSuyZI/QzjzCCkpSjNO16xtKgQG4CT1d6X+qGS8QiBTow50v/BpB2fSqgkSDHVJPi0F54yZXgDVfKywwhwjzhJo/rYXs8nU2ywCf44BDol9fpWedzeamAoAzJpcpHt2WRqZb2lJxaBqYrF8qzpptUwpyNlWczmFwNh+2JriBCdCg+oM/EJkJIrcoyy+l/Gc4zgUpsNHINGvFW8JSfSWzZSCMhbpWDe2kAFEFgrHQmNqqpx6MdtEX5bDQGacBl7C6rYPy0u0XlvzKvNCNAP/cFAQiRpCEcrV1H99WxVWqPTeZfikU7nAzypOpgC2FuaEPLMwDznCRqPJED6ylyInQBgmtBXyxiKVSQrYdnxcuul+cQMyvBAbh8u3ZxeA8U0ulmCaSIfoS8MrQMgwaRpjW17tk2tV87bOzn3YLQ5UnEM9mOTV4c9CXg9SJsdJB8RX98QYoXqnaF7e6/seKVY+E1Gyxvkf8WRC1WisV9+vLEbHY/tBvhGHWdpV+8aYxFqXSPppgIf0YhcYv6RgYIVTIOqG02DAsQX+vX7X+KQ1zXC8W1u65Fwbqj+IyM17+IwuzKfExZufFPP2x/xWFJ+rJivFM7sy1AD9R0aBqLdKjZhPH0YC5eTIqRHB9Vhf0qH5ioMkWqQW8eeeLX4rZFwppW1Qfyh2yDs/aLdBnCY1GYXF/GH3dz5B8WfcBIA/DTMmMs1fo94y9jWsOFVUtrJFGRXgLKYNvmqonJIx9s/3ZPjt7bZK+tWqhP85NAkt7Fyc57oF0YHv7YEH4BeOTBWFnTrnyaYhtEJxgQhG8INYnfn0uVIERl5z4mEmXT0JhyCYRfZwMs4DjoTPQeCpD3YHrhah3SjCOSaabrEFPe77VMvfrh+ZhRrtHTTliSlxyii/JuEPzp8E1wtEjVW8q5YyRsPk+XTN3XObm9bu+xkL4PKsnPkIZM4xbg+VGqPSAJEEivk+hBJAM/F0mX5dFD+ehkwqTrbCY50G3EuAbsutjUUocgbjzom0uufxLON8fiNGfaqeFwvt14Vi+tg1TGyoTmdh8P1hNHxyVgDNXEJ5AsxJsMnZyJIV5+w9dDPJpl7YX907wUrRblWGMARVU0eKZqbzoYa/Kyab6PRdV1lFPm3c0UQTtv25NHOXL9JNTO2TKJh1rTDZZVZvxwYZFOGnT4nsBT2Dpy4KGuj2caPNO01Sey04RqRKK+bFLgqjNUmSSknwx7S0HhEedJfpA68NHoIUZOzJYzWpKNB2pA1sVQNbcuLfvfdtXP6suwd8LU9PPlfwuYKyVrznSg0HlQdZBlGLKwI6/739Q5usawWh+SuU0Vvi/NqgArFOfYvJ5Q+alIRbOz2xsVbtVl46+VqMTFruX1EljvK0aW3OQ0AtfAdtwHUOYSXrjmGxLGXewM+aF/aTuXWSXWvIeY1fmoXoBvRyvNjQ3Nnz4KLj/CezXuO01AH26az5Im1PhqlJrcMqsvsx7N6O+xMUzE1GopSVIf6gz4SmNC+0wtWXGSqLNMVNmwi5E7PujlL8GPlgkg5L9i7kY4+6ePFA4Rm1rCnqkIc6o6AMxLVDzvVDcXarsFjjIVb+pcUI0RUnatgols2QoXcZJu1iFCNhVhEkR14QIIfdqBcE+Uz1ZjikQ/7QzBUOO36nt3rt9Ts9VstMpvPf80Aq9F8qNd1Qk8lFZD6hLwTnG5JRVMoAMrj856poHFZ0U/0C9mZUGBx/5EpQP/WKOd6acejTEi75RepHqhNvZFaphTIjEFR7KqgEkJXr33F0h+13EkVrrBG3J2hgBHNh2vhPbMe2rsUwFI3DFNz+YXGoMNR0MzwB75cgomxLa5pXLPqDHqlfkRc5wpzA1bGZWKVIUZID76YoS4aQ4fsaxQyWkT3fm2jxQ15dVUr4VButEAlkOtyQgg5c0DrMYGb54Q4WOR+qDElvmnijVgeoWWdmx5Kix0CyyO0wBVwBV/rgG9CDRQapW/JpjSN4lBbOzpvctcVTZ1l/WAKoSQX+lc3aFnpErMoXYkxM2AsGkRgJ4ZsvITSYbAWlLei6YBeo/3P0Dqk5f9YIb8jpwtbeq2j+RWWeGrXASRI6qnUr/ijWUiu3HpQSO6SWw80wf9H19G2Q1bB7oTR+i33Jqnhgt2I+vjLXei6js1Jsq9IraLwCuZpQ7YbVe8XKFWuYbfP6ppWHhzYje/GJHxlVzmEs3SsO4YzVwhrHc1LHu2FMBMyuhF5VZKSWvoqKXeNNkvAQaretZglvrcuUioczUSH1XqL88gcQJMvTRwoy1hQ1fIZMRkHIjA7Lqld9N3clPyzmOg/riIRdVN+AXNB9L8ajY7rIkow4rimIAmhG4dCLOWDZDApuWm6QC4M8rm3qUUif4eRnfiqo3nV3s8ctKtfC+RpEjWDQJ1Qj3vleb6q+G4mVKO71xlz/QoCdbnzKX1dMIlN9kA/UishdfRVNx2NqM9r9G3gOHET0IL/AKGy5L1PHA1kThH+H3vf1hXXca37fn4F6uMRQWw1tmV7JPKFINSSSBBwADlxsIJa0Ei9BTSbBl2icH77+b55qZpVa62m5Tge52G/SM2qe9WsWfM+rfsu75ZSijDT6ScphazLWlY+XxqX1qAy1uPHa82S/uM3fKOapiK/xis1lwHKPHuCCzC5OPry36FAtYtfiQi9EdFGoM2+VZ35dmnr5V5WsyjM34AI/f8Xi33kVExf6ZEI2kji+UDvJZzIZpJIWuXj5VQ7o5fYq7koG7oS/lK1D9r+SmAfND7z+S2Ga/AmcVwznmQA72+j4mmbvrFRJIf+s2wUx2qwUfj4n2OjVHgxE4hNvvHxdH4QjMQV6edfhawXK9g2MeOvQZxL57/S/ZhPDaqzTgHrJJInIjX7Ai3shFGm9lc7NU7Dr7HEvMN/HpoSvz/99AY1qjw1YxC8buo7fsbz+w3I3/kVnv/RR+MXq3jngtdon9xgQsFiZdPnyHl+LODSKGO2euvXJmRazU4aBIjRMZmHu4mB+x9aZE7Aujrr0Le0Cc1bLfLFwsdixS38a6HFvGU20MkM5sKWNzOgc2siTG5rHhTGV1E/nJQlya2ljcAOnkGNUvUUcja0htL2YL0yj/aQpl2M35ws40dRGzOMk0OkvDpk88duOqBW/Wa438EJaLfdUN9aHY9heMUW2rZ1G6VOh9uNu7g0EUdX8N0o4Lfli4y/y+nnhghEVRwJC53rlefMLfDxALBfNSnVPYo+YJ42hcvr9Pg9qCy5j7/M8KC+DCE0YlHS5Rg/C02J7G0muWl15rR70yuVLSxx0EcS6z1FqPh3pSTWTVOa0YHnkxtfmgqxfG3D3YIErWeIfue0957LZEltLaOLETQhJ0xT0+3hV6Cr3DCdHo6muQWGYLLG1cepjUgYq1ZLhJLyP+ooHBq+sl1A50EeZ8WquOUxXTQyrErBq/iTjW/HDULHPS81DB9A5F0trpSIsK8YnJxizSrwZIec8rjd2RDDzCWcDPUWjrskk3lObUknZuEcEcBq6055L/6bR9ef6r+bj6G7GJ/C0naGhLMGSmdgE0y+67OT4MXQtHKDb/37GUOoKDIP0ZMG3QywWceN/ymurbDb28VPq9vinmkVJXBvTYnKSEDI0e76ukDXYk8m8Q7ASaMnR/HSKwMizrXP5SSrUIFd2t2bJTtFSFLOaB4v6cjNzuUi/i4fDZyyR9NXk5OjmyP5IfXRyRWDE7RH4us6ewx3o+gjd22MIljuNDOn6ZljIH+sZCL1iYMyYZwSQMQnH2LvPQmWxmjW/30F8w68+L1rBNr0bitQIVxo8NZ54eIU5P9vubnjm212m5sLmqCxuUj8MvfmvpSgCgzR8Zvv7xlu78diH2/zKyOgHxroJ81uNgJKaAq151s1oiBivwNkqVx8rtVb2xvBxLrsI5FoB5/fWNUpc2QxqsnPz5cZgFY7mE6u8MBcL0PmWiy752fdm2/R3OW8DkA6/x2+4wnxj+Ytwug60zKubjXrMLg2Ax7WHuVJkREQY9deBX63eLrPPRl6+C5hh+RvNCuBuOs8uKzuw2gPXx3s4Vpt3zvIO1kUsKa2SaoFfJFV8nR5e3WnrrFRk+P5LuiNkRvne+2C/xY2BXS73CsiwBZleLUmrUvltvzoWlN86FvWNz8t0MEg+wJM5jzf3K0yJm+/bpi91Zo9f6tkK9C/GkuYTy1XQqx5Y7WErvsl3OAcdrSVF/ONRrI3hMLrqB8kOW3h8C7fzQyx3BVIsz3nRRbjCgeUglzm0K4WBqNmjea1//WcHhaCJMkovV5Vruk7vJL81agJ1zlmCDtL+QBziThNMXsY/m+WavQ+FMuPtnKEJNFy/GiUq2sTyvVHs1wtgVlBfzVqKIeTwlM2yzUsH8rlR6NcYoV9r85KzUKXB7CG/26rJRljXCrTUsFDl0gl/6NZTwNgsJL+atRQUgLROvl/s5SuOhLLE/83SnnnLchoo8wRtyQa0J8tdcTxQarIr9Ya7olg1fzPZl1OFPKfRgFjKaCI/zXLzFAbxfqrUQNSej7ww2QOEEpgH8WiaRKehDKGFMe/zRKIH4RgaJSImtTVpc1SJw5RwX4265gVLevYz5Y6JAakBn80yi27B7gI+dEsR+wAluK/ZplZSAVn8UYdc4rXhNH81VJDSE7NtMNfzRrw6mYx/muUqTmRIHIxTWqpYJdLf7SUkxCVcv5olDP6IwiILH/JJaQBlLZolomcRB3M8aOtPAYCaJSbZEakSfKrWYMCdZfsN0tzUN9Gmcqqv1eZdUupBhtkufxq1EgREnNkNE8hVSUKm14cLkNXcQnHyuVTiP36l5oUbHzKrg4k+dfx9K5svqQJg5kzvt07nlIhVvcA8BiPgFiqXhAM8XTMQKN1L2x0MV328tjlIWJxIhfksqiQoI3TDu1dJ64XzzXPYZXzV1VhnXHhTvku43xScjFN7SSpM6T8ug9STKtcP7enWCLfWrnGZeavUKb1ZUX8Ybv6rcxyc3L5k8BkOUmfPGeBAJ4Lf8J9G54iuOWTyfRyF5eDlYbH5MSRSxPRBnCvJf4ks0lKOE2ShhPQi8MF+utTpv8WQXUFS1Hrwe1ksYSVnLERn1Vjfr/gKTLLLar3Lyy/7qD4u9iMp2fDN1i4YcFyR2yjPrDucPoej1f239eQn4tIjZYS1eZM2R7P9+0Qe6RVZFBEYZAwDYXiUbJ0CYAE5sUOYylJVTLRpIEN0wes5EZA3xk8Wd98MNg5eLKLRd4dITssP29btbTwGkJDdDPZVvzNl29i6EgDeA8vcBcunnCbLWWjQuDVGaO37sLZlgOQb8Sb9NbNeghhj7GOk4lFcJW9ejU8wrs7JZ0igU9HSPyFtOHQL2LrkGHs6rzvUUkNzIeAMw69DIA9ONh+ujM4OECV5EcToQITh4gc+dbmqw74guiJMVGliSyOFDAENkDnAkpJM2bHJDnSwpZ8GtaNqBVaXOwMwvnkKtBmLC98MbobRzpnarYnjZHU2Ajiv69Hdz9b+OLrzzGWBlw3oP/9wpdfGzbV3X4ICBsycu5wjFww/H10QZS6MOAmI8nra5z9FNGCH+HeI87m2vZTXmDedImN/XZy8dpibPCVXWDGOHAldiCcKs9y+4bpfjn66rOFL0d3m9P95vNiuruXDFHLdMWHJxM830dX8iAOFVDIDk0npyP0gY/klG0e06vpOS5vGn+/PBENRFscAZUyWivPBWdQRHjkpMir0b8/XojqKJtg7sZ2qBwXtzF5qXGtBbapqhMJMkOJY8zpBJfgElF5bU1AsMivr9gusXqBIfSHAHjDa/WPx+AULhYXeYNE7HMrXpg+zlGLggKtqEA71YRg265D3DHPAJnwWQvU++VjoIS0GLEawBWA1uy7iKUc77Vc3jgztv8s3p+yPqh1SBZ6BBi1iIzDxuOwp27KY0RSOVkmLgOw6VQSpioy0gDO3B4KmgUMiauS4k7OCnZYNF5MW/eheswQGvNkDFoY7H4xWpWYzEXEijyLkwn7Z+vljlcvHrVV6fHI+kRxqtBOg8LSg8+WM2Lew3grILKXmTcAO9W4YxNGzXI6dKwtK+os0lgIBdoAsXucWhzUT4uxf6Z8DRDiGjKpJAVxbAVQQDmM8175+0JKBYiLR4ZzykiLj+XR1hX0yKXxiJnVaE5Lz0ASHsZiC0Qehaok2byuk24LizbmJx8EA14Apo70PvjVuV6YLsHEw1sGWkZolIru4AN/wncZ8KMdQF4UiRDDCPll5/T8oZcHnV0L8vh24duFhM0S7dJKvTg6a6dgTIHfpGKUgAKKqWgWb5LoFLs1UsE3D3lJ1E7MF1ro+lPCr5II1DQlifzx89XpZmGXzodb47nO2onJLPJKfQoyVhM2n2kOaqZ7tohYvhVvQazF8DCgf5fysu1tD+gzUnN4yA6XT0cSFMIIuSeDvdWDH7c2nj5hov8e3r8hQuGwZHdzdXv38dZeKJ2eDc+hBkNqYK3yYPBw9enG3sFg+/HgyWBndePg/k97A1KEX3zON4+5x3G9QH1kc5Tx9PUU2TUxe6JQe3xcL2Uf+28mJ3gZ85vzQaSLScYoz4/+Zq6guAbgmFxQLQG7cp1n4smw77+HxmiR8yrmwg/EkEdbzLuABwXoQ76B6YTSZG8i7fjUyFey3OmL9NYfncP8UWQ7oMg6doooqZgVW+qMWneosX2Y4tEV7iECpp2CDtJl0J4Tf4IialnkZ/WQh8Pz4SF4oRtPhXng30JyGrJypjLvpNiVaiHFqAjZDH6HVAnyVslxF4Peso9hF6mSsW/vkIobXSJoy/g0fH+FFwKYSXLO2ydV5oUPZCnHZ/UOXMAW+gIb8MGqybMap2WqNpFCZOgE6p0Bm/oixlG5MfqFF9T6vKCceOuYekF0VqwNqErnr92W60ZfVc5WrSyX300riqlOQHAAx6KnNOgiliRmUOGL1cLsy2oyfRG/hL0D3TfwI1o/YgINKrfnut0kt6v9A4pO511vZXXNU0U5S03sPsVTOtqDOHSLOtG6ayvn0SrTwqDhMoiXoFvJRCp/9ceiU8xVr0kafPJBeqMatkCr0BXgwSFaDYHVnwyPRpgFuoDfgCQjeSipz5khCxsr+QiORn+lAsysKjxx6aw20MDkZlx8MRFOL8mPtncGD9f/Rtx9ePT6D9M7L4UT648ny4bCN1bvDzZo1UFOh6uWhL/a7Fo+iDUoUuSfQ+ZLPU8uTh+lCl4g2EjmUv4tBWTzTiZD2JnmQv8mFTQdfCwOi7+jpVJRNyBW1C9SyAMAeBXz109STDpvS0nu8wkoRhwlpErQwIDGmzB9vKhPPccODULIklLcODXaDsdKAp4Gs3mI9FEGuRi9GU8x6XIt+i3OglIsGefPkxcAgdc4sIV1RmMV0RfCUMq+k20TRlkckT0xzU+rTzaQ30aF4+Cd34NneDE6gf50+EZzGyXWlVByH3lr82T45c6L93EuSIaD6JZnzJlDYSVgHxbxGEcSsNM8wP+YAsNrfl/Js8MbosNYs71JuWz5eOdyYjtjdTa9p/bKd9JIz12gtrq5ubW3ure+tWlwivN7PJwifWbuAJ/uABO9KgCuruTfc83ZG2QuMiW8yScFuFdDOj4EcOOHcmvBr9By1FKB1RsNDPG6YB/SATS2RhcGSCnhm71P73DS5bjYD4ym76sep14jnQllIHIJLtFhZkUJjMLmTCcuJ4DgUrFPce+FPZ3azeQJ+1EpUMoRE/8KkAiCFcX69O4uLySPXko4Y6MpUgGNF1h2DVQlJbKu4REkPS115LvC1/mh7nUsxsc7uke5l73J65Hez9gHFoHPChMjmgtPW0azklir0Zt9D/2BYFcEYOjRKobPij4FNtYuJmc4hlhRCwzkgODXz45G72IFfpTSk9ERVJixSL9oU0kyWbSTLwluyATb8AolVG4BRHT42w6bU4hMwSACLxCKNiBCqNBAMYZ/izhgutGYp5fECfu33cbEU21bgSh3CH56nTcEHVbgt7AvL508nPffPzMIFEsEtuQebkMbSNBNTcFzca+lh3K773zyQYpIBbC5YxZvrjyWNDR2C7gBlPpfrR4JKSsgvtNOcCPnbx+ba5L+8OH6zuc2MT5wT6TAu+YX2MRAG+Xr4hdt9icQNyjgqjJtTFqTLIfPKVApNmTNrTndjO4zZa11M1GdiWMJA9Sg9sNHI2stnGjonFPjuurOK+q+q1pcSitngVOi/ZgW6cZyu+SYfD+4WXGwCTRLL6UCrMKEJiS96QASmQnQ+kbQNWg9EToY+aidRKIec/L+OCHtBdfiWIjVsiedHkFBmCNIEAgE/A3hJf5yIOCXHMa0dw+h0bH4fS24fkb7Qfl1jxtwcVmAiJBZh6OnFwxMIvfGvvgQYZ+fv7q8PL+3DHNLpSAyYVFkwrYOFLLtj+t+o9F1f/rm8HmcVHHu1KgaHndkkLdfOklWBvJmaSXpXvbbYyKNj8ei+NZieebVrtHIRIlkpYUvIZA7z6xyx3dw7XJOmutY9EC2Pz4YAg4IHV++jwwCJZ/TU1qseHp3cHZ0Dg9O5lZIy03pGzgPTOISUo3TFXThlQnnzTNs2z6alMkWKLMj2nd0VN43cIhy47umIOXrggMdq4YTLSAjQ691uuOPUIHe0U056PWn6eEJcCovfdsORea+uREdAIKM25koad0YqRAvbgN+QEgdIcSAuIfF04HZkx0Nclgpw81NUO5tm2YjNO6JOxDZO1yHajvu2XPwZPVvB7t7W9BRbq6KSO8rwF6t6wUjgTfdGMgHT3eE9D7YHaxtbT6gbO9LtFEd8Obgr6oA/ooaRmEn2XYDiKLTYsEoRanYqSZ+fQXUeobgS1CvqWhaj4Im+ETgwoIXerPcgsGh0x+l+qahalYiwC52+K7joEB/hBJ5byED5wQK6wiIfqNa174DCCVzPPQSlNqiHrIQvIHOL9QZTx/DsvL++1XwfpC8lC5kUmOChK+AKw2aBfhSFrMH/dMQ9O7nanTpyoy/QmAMzcSrMewPhtYljhaeZyPJ0ImJaoLZPkTVZgMt9B5tcfH4wf6COllqOJwxSMJ/nqRRe6pGGB6qeUtWHcDn+9AkqSkI68X7LVUdaCN16yyUhDP3wKXg0nWO4qEftfnZHu7XovmLSgpxcDZJfWdGqXbNry4huJDZqD7CDC9UEeKgErUhNn/vjXoG76TNwCKqMNoWl9RjxRJVgWD9Ru1nhi+xWYMUjdGcL2DntGhNddnydvpiOnaF4uCRFipkQ1sL0S0UMFbL536d4nn5LZc/Kx20aQFLBfvbESDI89gG+GO6XOE3J4DgLNugAYEyw/SKPBm/fAVHCCIMUWQnYKMpLncxacvT7rLPs/vJkieqYhI28p2C27ToXDEdjEYmmb49uZNrAX35QwBfsZTVkQdJWR/WICMku8qLA56eJFn/uQ00W39doYwfmlhWDAZguhG8RPKyVAm2iKVgcK4FIiiYZlN0JJ12TB0Cpd4OajurP3xJYw2P86C6Ir/XF5A4oX2x267vF0gs9emHqH2RwLKoVyNJAWKl87Ro5jVWgDW1chuouim52lukPTULAztWMchgOszS/sKGi8rOFC+DyNDU5ILD+0xt7lVbEDwbzJieq29Qy0fXjVY8VYwtO5/QU/W6ibK+J4cL9J8O14ZxxkIvt4vjSbrruyldP7hC0lUsIxuzNcCP7IfUBZkIdpekmqd8sJBd+gjlalQcwuxyKC8c2bUftUZGmd4EJLE9r/kXqeCIlQoc6g1TJX8O+1ZCbXDHK6kvZLh8yT+h/VKmroGZGDWpZbvkakbFcccDVvpct93eChHp2oGC8L/a8rTf4Q2GdoLBEgwYp69CGiJFNvrv7KdOTSOgxQ57jtthuznnM9dYkVXO2nb/UFggOODrzS7P+9+Gf85Zm4tvEulYwu+KrdEvRBPeIrZwoG5viquQIlTooOJVFSbLjS0uXPftqPYkt/ThRGlVtCi2ioYp7aaHBG0nldy/CN9pMSD2+2/7l5P13S040IjzvDCkYL8We3/HtvY+//zzvztgtR8Dp5qOwe+CL5N531Tzlg4IW0GxHOR4QUhndivGWlYrzRFueA7sst6atuuJy14hM3bsK7cr0niUjHLntqSsO8lgpsEfTSbnbWbjhxfvzy8nTdNx/c7tbDERb1afYSPuM+AzdPbSTcZr4/MDsW9CvwcHl5PB7hP4hEn/XiJkcW12TrFM96JuWBMbN8ezqizscUivyRenuyoWXO6UTANA15gDvlWbKlUvT1rs7k9kH6PNyt76k8HW0z3lX7+AzWuUeZLRSMpsFZYhDsslRDP0cipkGsE0x2fKhCvbb75ZkpaiXOeNbO5q/29ff/7HtdzvYhijfzF8C3pHJrJtHQW7i3pULFArUx6R74hOoZy8CxMgKKA1oqrURCon0xRAWGUZBJjkGVdP4KnpKfPN4v6ekKfKJMih5bbTORrDXtwYxXK6CLcVdx4D8P4FOSOMGIxbgGhx5A+HUz003p0gVsHVBSTcr2C6g3uEUEcTOgAcDtP4YljeAgYkeqz3LPwDF6j+F+gUmAoqgin17os9XbYiyWC3Z4z+Ih0xyekT+1B8FGjC7HNJGY7ZvQXeS4hpM+1aPMIyaHSaXnk+cctrg529fz3dXL2/MTjY2zr4cbCz/vCnZXV9V0OyQ0CFvFW4Tm1O9hLsJjhnRsu1woOTCgLsdJ8qa3jM4x4OIziZQlEV1zhmsbRfhFA6zeIaxohFj71HDLVAIcXwCgcGOgDhqqYLtw+H4S7c7vdCoxwJumFGZ0vh/IPnhXi75Gm/xOTOJmDdpm9BmxXT4ybpX5DvTXEpOF8BLqdb2oQIKUTnBwiBJ2B8zi6hu+K33r2F+1fHx2j+AtZPG/JtkTBop1EJI3JYjQS+BrmWPDXBMX67k7aCs1xgmmAJhK7Yhe4rir0X/2wIQF5CtkhpGOU22thb8X9SA3INFuUm2Rzh8g/9AKD7DC4cEVw1rPsrEEVlVDmv3Ye1J/PiDRk1QOqp9kZaaPQ0/bokNeUwUJUXJEN97AtoIAUHC/abM6+NWNuL6A1qGdMopk71w5pBA1ArzyudIxYIiNQ5wuDucuJEU/RjdiApSC6fhYptfG46cT8FeNJC7Dl5LxAsQlKwBubXpL5RoP8T4hJnDhj4Pl8CwZQ+26Cpy8Y2Up4sQKhUTSmvh6n6dPRnWIIvXkJYaxKHhuuRmJpJVasW/Y+Kmpm5j7anTmiIUDyZJ60+Ghzsrv9dbEbZyQbUb/evDl/DqoFvzFfEHPyG0OblB6sEPy5YndC5IlRMH13YvDM6vpqK4KHbQS2Kn4kXkm1/uzfdDFcxwSp03j4yXt/tWLjyQuQdPAVUYPZXMkXKWUECS7msSXgoPAMCo+05veWkWsPrDa8TqFdAb+6rkJFrOVlT+RGmHEeHX3r+K7uqDI88rS1QwwVD8BKciiftHCiHgWco704Huy+tDCkYhKSKZqV/goPz3r2MkeF0OxEezhDoQm97a3dPIvQ8GuwBuFtmVIjCXwGliq8gttGckETAJwmySES4fZOYa8ibND2cnLtFg3JlE2KBqc6vXLC9J63stUy7nCaibJD+xuy/6LlnqvlaaEdNNlvU4C3FBtHJEF5rFJs8q1ncpFXZciJF0DYajIM7Qksn2sLhdUcsmWPgr+eme4x7035ycY/MYupmD7kUtlpHi74EEcBKwcCsXSYJYFOi3ATvp/bMPf1gowCDZSQeUgFJxAGZeBHFjP31MVE6uMETilukhrlel2IQ7Vg7QCBpUXTq7+HhIWgMoKh1PPPauqDrpHsPqRL200OAYgk+kiYeXVzKry2dPsOURcEoa2k6OWQ/X+yRmrNCiJ1l4cQOKm+iZgx0AYBAN9Nmh1AyOpTI8WnHi4fgjCTgC0ASYgyFqC0zPCN6T89fXoC8ofeTXc8v+1+7181LkIlyV09FRobSaau0q5YpGRwo3S+owXcgAE7AcS2edQZXgm1mYhmp54RbN36MXSPamNjPzWrmkuQmcxD8XuLFjk7HKXeVBijRTngvSNQaUg1nTMvje9GTRi9E3tV5Jlxc+Q/KgQlOtf92RbJTs2HkuMJ0IukkFrI3w6fBmUu4zEX9+RrZSEVebUCN14BGbKrmhCkk9gWQzLcAUEwQxnMHThSWmXTVM31JvxprCtvnIKcU5tQOKd8327L0NzZGEBP+v15+8yWMHXR5n3yQ3aTNzQq+kZnZ2dgFQXv4CmZpQ+RkVkC+piFOrxdD9AZ2wfipf4pADOPcRwdKQPIMRHjszIrm7Ufi9/NkMLT8X6AB8TDlrpUMlre3sM5JYojK/0BAITfHYWcs4Ifu19eLPshRZ2+rqGesXtlMqPruI5hOor00fKp9V4peZv3l558T41svlPxWXorx7WQnstMr0AsAMaWGlOEKe7gSrKQ2J2JIN02B5CKznSz5p1eC9nFAYNzknvGs9mUYGQXWiDqIj8FXKSoQW7C28rXaTLwBq6VfM6pzNXU+RMXOWToDMDzYpBTgvm0j4TX5NfYRbjS3vFPSt1ELELnvLurY6xod4vfFVi9kt7+01kPazObBfvX5Xd4XezhgFAPXN6XthMdwmu7MjbDtGigqwv5AhL0g4YnZhPo+s40Wz04hhxg0APQQWGAYIHmkMrF+J5EoFIuQlnwF+nIz1yYXiPqitv1HI1D6KpyWHhAmS4lNC3CDmencqcfATEnnV7rZfBkKSbTzUkEe3xrG5IYoJuIu8l/AbNb4z1v3DwabP5beIL3tna0f13chUIcftdgOSYz/ZLBV1aBd0e726prWgmKrKt/eeqDtOZ2q6dYDbUWqdCCRhrBFCGxHVHwFy2DuULI1dkeLooudgf5M3UDfrSAhjsDgs4CDpmNcbDGRB85nKUzzXr5aeM7dPLw8YdV37587mXs+hilYNczq9voB8HMvGTOt7kEON9hc3dzbPdja3PiJDjdmOG1+NjuD//N0sBuK3UDNygd/W987eLT64+Dg6TZtrCyWyOba48HaXwYP3POB7p3cUocTAJ9+s+fLHMephBQHdbR5cTUFEu9FUwy0svALZoehRgwqfQ3N54O51bW1raebe1zUMv6mlgLeUOKZEGvD58hs60AG02fGVv4XuOg7+78m1rNgCpBps/fmC6qi1KAWpr/T3jMux638vdxG8kIz2s+l8sGKtwmOXkQHCPtMhRMEl2eXP4qprxj/hoqpWC2B1SJam24KGHtNeQysIN+PVOqffLJAZUBaJwgryUp4iafLNmsrAR9hdR8MR6fUcdU1j+R7rie+A/u9F3yPrAouuBWKuo7FhxPEpRqfCWrqw26QZ6OVRaWG6g7ZCPHxYnwEefzMUDZyjNEA7z8m4kh72C3lCBbFGUt9jKxDqV7qmRkOoDI2bDAJLrdNMoncKPuEll0L06zVprCz4cKqKA0QPIqF5/MV0ZruWq3vaezNV/LpzvqaO99Bhmt9+APumqmok8Yz40NK5xC2YskaUq+M58LZFT5xRBtTvmbAm324F8FFjshCmHGcHXA0TOEnIF7VxwmEXiEi+D1paRtbdcAWsKLS+seFKo1jbIxnKtLG5gYgfwhnJL8sb833IMB8F5I8gU5MRE69b/VnJgGbEoaw8+1kOKQLcaK2FKHp5ReJbNLY47Mrnj/Huw6pg7rkGM3z8RYWTFSY73RiqrGRZUmBK95JlenY6vGcraxKRrk5XEOQ1yJn6QB12zOXo4ipGHtoMRF5HrAEuS/ed4Kb+NWyt2uBp2Dxokbhs03XglSxMEcU3eIdfe7B5oBXVcFC9pSEEQ12V5xBDcyHwD8l/EpT2yyl3Doua29FensyPMNELr6PFtm/AzAejr6nGtSMRiIeUbFFb3t1b+1x2lVPSUX+gQMoWOEu0BO5YtxkindgpXv46tP3w9MTShfjTqxJnFBdsfeL22E2H2Lri1MjK1zbYJC4vQJJe5YtMd1QpW1HAsT4op5mQLG6lc2LSDoCpi0lCjNgsNyvwtPbdL6dGwYLi5cj2zDjeosNeyCZf7lh2AAAETCebZuGyARRqkwdGQNziKUohcMXG+U5rmWKMvfKQMYmfIWbCqbvM4Smx4mAIBlPjsyipYQ2ZcY1TAkAXpazPcHCSOPdBzdDRxPRjzEkqyegEemAjNE2gjObM/b6wWBjsAfqvGuzO/ZPHVENthAR4uJKU5C9uIKbH16Lk5PsXm3CJpBrNB74JTuF8BcX74kmWkMf+c45z3k+NiDH8s5lB4UGsmKuEwUDTifmNeuYV5Zn6Ilvqc6Utdrm2X42LtO88TRMLmlzBFVrQsq0SYoy8Coty35iFKSA0r2BEmVFf36/egJMYeKk+hSjQNXlfiViwpNf7XC1I8m3Kj1PUaqTADkehPAC+xznmQTi0hEpuVeWudBjc3K43zMeqhm4gTEU3AE0vVrW4wyb69KOPJOajReL+JVV7FlLYSP4vBHdTmGTYIELzCpilUhc2pwO4QQmXk5RDFAZldsDYlMuj+3mTciPFkCngS09GIVui3YjZJO8+0sdcvSVfmlwuJ9PFhAPyf/whIbY4YxjbRWpQGXBEFziHEXeSlIGhE++v3SZklQdzzXehbBVkKbWdEMcAeieFhtM9ZBnpv3i4rNDfJYLgf+nPXqi5XqQ0MoM+VXXUnae5dW6XRYrxA+/mpfLfcUm5Pe4f6X5tojPxcQjCnTlRqHKmYafrq07/215NDU8UO2kqclOWbATRRPYA4GbDvFzLVyOEMWFNmTNcg3LNYpurl52u0gaVW+SP88WNlNelxUFTltSBSDyf/kSCFZIffogFFocYSQqOHD6ZZKbaqDaLLmL/sHp/ArjtX2TvvVV4gSZsEDBX57eH+xs4u3dhT3rzo/ra4ODx8D+6o1r97elzvbWDupQFqjxyy4mpFbASr3hlHir0XuSgAvEKXI1kXtxAADrpEmoDQ+PJYzg0UN4m+0C9SzR8MoEQtfLFgQBBtOXx3/oGRvkY8oGKvypLR2dgt1J2ewWNyVCOHzW4UWc8hIe4vH9qGkcDhEyHyEgfB7aTbFGnlMZniodqdsL+RNpRxsOzxKdBP1EUktIeEQVWX+3cFc1EZY4pU7sGaqqdPurVHnFQjU6Xrx8KDRe7iMxeg1NQYDfoCxQ7YGIs+lumxQGNlrQF3SpCRqzvcvZLreK0swwUbeNtXBLIFn4139fTS6HVujxJ7Mop1Nr/JwOEBqkRwVSjMfmka6EsTkCbbxw2wO13RbR6PDoyOIVTPsa9FpcgBrLiFxrkn6FwfWZxgNbRMKB/1d6tQGZeLp3kNuBzKzoio5syMZwolKJX74Mbq3denNXM3CtQm+aB6eRZl3qhLTs3Hc5nT82pvNHvAMm6rsXVTxL+rYUapomiw5BEYgjmRvZfcb0xl6QnhETtPns2tdWNzZ2D9Y3Dx5urD96TDmzRZsOeK9Z5w9aZ0376vQ0zvg4MVpmxJW+F69u4VE8PJvHsEWdHICZsBc3VhcijuqrZM1lioI2AeT4bANTsJp9eS+qjXAzSTfo5Fhih5a6r1cbKTp4h/qcsiA/ymCrudnjcc7E8xwpI5/ciEilMWbocuZ8mrIT24Jenl/5IN6wH5grDClF9WNYUoi+SEKmLZjedePzGWfRm97FBL6El1hjZG+c3Q+lhVHkb8dH1DQm83aLHWKu5pWs1Bw8MhSKW5TVZADKEC9UnT4878vSogxUxDWWDmi6ZFNR6Wyx1+o40ua+nfxwHcIlErQFLXFkWlbgXENUk8IuXY9lhgFMR3j7aABDm7mZU4pFXLcWmXK+EdS1CDJbGvq2amWnd5dpdwMkiogOpV52+Hb6VYtjDj+LVw6rguGA+mZ8uos+BABKvUvoqW/RMKymoDao+c5AY588VrK8ci2FD5V+lzyO2f4muD0k/vy9RQxy9FRJ460jE8erlaclmkIEbhyYfoK59MYEZMeaeBOnCi03mXs2OkrzhvcdEuIs9r7t2RAG3RruQ9kSBLrQaQbwx4U1ZcDPZ/nBS/uSbLfjtuw7pywMCcM/klEVQ18AYtXSJ+bd5wzd3kvcUuaSeeVNVnpLItbwQRoTLbxdiv1IeAE5YTS5NSg5uslA0CWumwIzpeTLQ34bHMlzn2qu1IAGe/gu0FoCESxzDrhJ1KyK7XRK4paQJ1XEPZFe5ISxfwY5kQDwq/Pu9KS6MVNJY1RfGHxN9+VvpycDkCBo3/nIN8OFdITxgBHPyRGk3cGPQa3HkgrJn2gIWLr1gtZLCoglH8zpAb9sdNBX2kWiyjAKYrbM0y+jud7Q64rMuglXwqVg06K1vzuj6MoJKHlXF+G0InvhggaeHn1H8huD41DXAECKunpBPj2ZinhT8ntDLqEIU1vDQYFjXQ7FB6UtgG5hQazzYHzcamZ5++D8gA7htb145wu6zdlGiXOJt48VmwXC/abpIUMEHgadX46uoU0nRqqlygYduTFlnRJrDTZEufVinKK0+VRTUElv0eFC+rFYHTwkyb0EcwHwxQyCwLkZtXiT/0X6KGO71xJg5AsgAH4DPkrbhd9Mp2vNAzMMhZmBpacSlBFz8syW2P96Vzzq13eOsn/45IMhUu0oOR4v7//uux96t58tI/QKc49Dao67o/j+d//7kw/pE6Y7vKCvzurlIrjRb58vXX+XBFU/lCHAsLsJTgTt+lILF84ELoqONfRZnHGjQjGiyMbasBkIAX8FYljg6V1DroB8odlbUfrhkAg1C3H5jiQpfSE5smBuKFdH66noq+VxNw02hT0IBs4qRVwzfWJK57PUGcRH1iWaap+Fb9pMU1IgclqS2nzzmJn8KJ83n0vrZoQ501RX5kthAiRH5DZ371I0pzbqlGNC0NMm3xsa+0/ZO68YmHixx2sV/YFgxvzjE0ZxauFiKgI629XZ7qb3FuBezN0Ql9U6Ypu4fNVCpjJmXpLRiBW+oW+RMSmSx6PRe6IyGwJvl9SmjeGmWBB/nozuHE0OIUAxvjtffcg0Dt/Dt24HdRZZsQQ+iMhEOQ1LRyi992B/JkHfAYWneCOLL5DH4O1epU/bA0SZ9Q9bDNLxAs/I03NGNJymCuqQixHz8WelmQCBRkIDoNoklESlz8QjzfDN0e8155brbWD5Wqmeb4RaMVfj+2M0sDlf5Nks5diXKSuyYsZgbxwy3Bcy0PUH92SZcBVROYpHPJWP0JqSqWFEwN4D+y1KisGZ/tY2kHxifMrcZao/CIL/sLBKDWHYtWu0zH9qU6SaHquZKuSq1SGJ74odk8juPsAUja54jcNkwAn/jBDEJnJf5cGu088SKQEvR0/AgY755OlZw+659eDTOPJpHYnaxja/DkBx8S3pQeRcnBJYJUagAiwZfu6l6JuRv0Oi2k+VrdAQ9zlI8ZPhOziwp2gS0g5ZNPM3Lgya09wRLOq0EzGys6InpquN4+q32IGiv7KWoUTWwsngqS8qMeUhZGhWCZFvgU9y5mOgGzytclX9apqOYHz8ZAx3kDO8rpcTxtMTGV/xkux/Ru/1y8khA8Q+xjtAzuoz2GrLAw2vJTq+kzFa/sfiyr1FEdqvLN37efnn5cX9fyw/+3RpaeXn5ZXF/u+XPlnGREeHi5eTyAYouMPGU8GPjwh61Us8YLp97Ldf5cfoXVAjX/odaT868kppMYBxysmdaHGo2xkdAQoP8UAQR9y0JB3M23A8RgfW/WnoBXgIjIZLLzPDjMIsUH8q7xp/4umSvvTvOrS/TDG1BnrynwKQBcI1VQW75r2F6PoYEb3JjScotyppSMCJ/5T+AkzQi75cjVHAHbTdKvMjI5iF/G+YrdRb6BWiWZq6wZXdyXfnxpXFbaSHF62yyq2zPqNJbwYoatB0lWBC+5WIVS6cGEOaCPEO56OyCZ9oKBBZZ9iaywkfWVWdy6HLWRYnmfXSPA1qkL3f3trWzq4aM1t4GkbJWeBXHoTeZbl+QJneZsNPvtmwbFTM8xQZpHG+AEnQXPE6m5VbMw0GKQa4gZGxYBQO43iV70qUrrEKP4i/T2Y8Dfq0b3HRZTeosp+EMjBSlY/Xz8lNKBsdfcizupb8kdIynDpsF30uODxstR5ewuA6pv6NkNDCC83SIhT0TJX0ysjyB1YFcd1IB2E7mtR23NLK3zcT8ql9B73uoG+OLlEjWLkhiV9Oe/WgFTQnHHXiif5Iu1eHr9Q1/jv6IhW8WFD6tHXMg3av43ueaEu1PM9BYgftoVs4mMFA0iMaLas1k7q28IkREBYdHbxE1Q+biQtNleb6uaQgqo4NLHnzyHSjE/Dr0XQeMOqJHznMEklEJbu23Itvfr5YN3RpxrDCXWlc8/JOxlCJN3VVzEflAg0bWnN4Yl5HetwyzE46CgvcytR0ahhkDh628wjOidOVSBnMWLLQ24UEBy+O2B2d9jHuF0zx2ZL/FUoCLmnZU4C5mO7pWQi71y59o46QyCKI3/ST5RnWKL2lkOr1iOmopDS/R/InnLgV54qWLL8ZFW7Z18pRNaZfaBvlv82DVf/gXdK8a82xJARA91hW7j01B6WRc1ffEKHesAgFD6b9d4649CTXWgQAHaO9M91Mp5J37RzTqR2kL/X5Mc3HTL1lcbReW/6PNqFPkTCB6c4hRqMLATYi2CZMh4Bm58UBohJQKBliK31QGgknDV2bpJTqALr444YbbdFqBZeVktnwcYZzRscIbJGN4d2DoTSIXQWtJQEVJO2Q+jC5OTrW+np0LnF5HBEyVrX7HlOJ3oclDCwOxF0GAg/1Z5RcBTlHNgM6q79MgpP65cetusd/aK469wbm7rLJqc6gtjpN3bfvbKnW1nt4g698mIZed1AvXe2rHc+xPwBUvyD2h0X98OHY5CZIMyQQm9RgAMtnPs4wF8nsA4CFhCGCw+pzEOCC4UTkqkgm6+JOeO3yIbxhiqKu0QbgpWPDaqL5smJwRs5Kyd5Ahx1rrHCYIPn+Rrt3ef27lRiCF2ROiuP9eKVZCVGMkbKiwhafG4FdEVLVN5FRQmFi5kDUxIgZeVThFnR8IS35U1WVOhX+rU8TFJX849mSaSrFAgLvLOXWEiL9MWO0/oIpPEuCInDbOoRka0x96qSC4YUn561srVnNtbf1lmr1aNisK42+2v5q2xvjCUdZW7ZBuajuuK+5UqEDLT+Xbzp1ZuLBRLfb14XmCSHzhJ13tVsRvpavibSruM3OPLOI/ssZAMIxjNV3f/oZ6WZbbAp8l5Z8hqo4YhyWlK4VpE1lxYDELtJV8OHPLIB3lBmsjoOxikH4zVBeQmf5xnhaR/1TNsXiftHM3D/7yNo8HyD/0nUEoiF1LXttO2nMobPigft8AbepRSADkPQa2j6wxzzv/VwGuQgMSHju6EpOpuK4Jxdu6JbBoxGGTBtG3Vd5lK0HmWDXOgkWHZWJR4xYVvGTdjAt3KSVRFsyEAKGCIw8M2Rh8uRklMYzNxO1whQtHzrkvxheLjtRiaMV7VRPydBDRmSOw+xqL5XRglyj4ZS84NTgcuK5Knh+ProMZOY/eTgRMuIPk9LgwhVxsCRomK3VJgNaEUidgqg2/q6tQaFtkMQMNAeDssik9ELAqr1gZaU3xcIIH05uJwTK+NBOF0JEWLhmmqOJs/jedTB/0+6CxZoYkQlQw3Asoeu+0oO5dhnq6daijQRuvuqRn4o1Ng3dzZMuI5FYP/P9Wq3MMNEa6FP0aOAh08SFuU/T0rQIzNuAz3Goa5gJ4b/oxrInKR6E9PLQX0bYUqfW5smi5yFU9L0Skbbsvgp6q00Xmr2564l+d08JGSjQs/XhayyBf+/wM23cdvQeE41O3JJRSiqv9NV51/g9XOIU1iupH2VmgAQE+dLGK7wNEpxyBErfYlWSafAaYO9fYMXffAULqhy0kkK7MzATLUegJHa9KZXQyzdFqfnI8HIzJOORbIeEeZQLPQffnTcorsmlVLL2Ved4LY5qtUExiE9ckxLlHXA11xqMEciMfAlOIKk7eoe9aGFsmsQ9kavP4qPExJf9G2FcjVHG2NQYJD8hjjFfid6j0eWaJibbGL7H5WNgB2hZ3oxHb4vva5rHswdgE1Ppjae7e4Mde2i0P06v6u0xtgDe/uw0F6nKsvwGHdUJ4uFa7/DGGOwyzsc+Jg1ZdwrhKQrM+IHhO/Uj+tJv+ZPH+Cz/KppQKlLUF4NnydQ57f0vmw7W9gBRWx4gD7s5hT49xyWEw0JY6j3bVfa0Q8ffcidisbgFVKW2oSwuSnZfj88f4GbQwQ18WKi2McRT+ArqKWSc3oL1oWk992UZTP4ISFSvKd1O0TiqdzeUi+Jj6QwIRe8aEsUa/ji8GFNjzO6wS+VHjfiRKZqrS24G8llYypOCfLmcQMos6IuPCQbwSkk/gKCBSIK6dayg7PEojFowatJ6EdvcHjf3vQadWaIPQlFI1CEUrTZfCZI8ynCJ8luKRTtDhaK9/pV2RydYJH9xgkG/9Y8mJcVg6LG8iAGO9q0d5/WMWErPKF7mI3l1yh7ifZ19jXI/EvOn7kiBsayG9TTGs2lGD0xdH0HYXq/GHO170SCI45sNgBeLyjR4heLfKloHOIbigzqzNDsL4GGdmjl7XdNy+0Su4uoS8k1EbcfjxQewJFkr3WwlYVbUy4B3NTfsEYWb4JfouawdtKhEkiXy1i3zsWLwrRnaK1x+EFqnbXG9QInQFuWmZAieQKJZtyXDRDN/BJvNk0DC5y0xixBYgZFgUnhnGE0pWz87dtD2YPPB+uajg9WHwIMh0+DXFoRoZ7D7+ODJ4MnWjiBrS33DQFhtMmkiJDA/GKmrhkitYcSVfQYEW9KJVsO+MVYf2XeOrmvYAkwQg0mvFJ+iJiO3vZwwF5aEgKWbFylANddCIHkQyywWFxJJfjGcIvukIE5mj8VGNbu5dcvHa60ScDTZNukuVaykvdDxiA0h2NPLIQSNBQ7XUTT/qRULjyf3CfyFflOmMgfhRGJJK+nryjiouOfrV5tsNYVnyu4F+Qi9723SdkxRXGZAJCXy2NlkISsrzRcowwAfo/YY6WToU0x/ybhcr2nEjR5W4oqTUA6gZRpQfaNuidCEf4e7b1BdvG3ef+hJ166EJKcTrW/F7U+/Ju0t/1SJiCRubgU7PY+PWMCM6SeYJDdYAmXewdyFpYAuy4MUK3WHNwyGdEV/srSOvqQM+nyk3Jln9tEF0VJcqwui7xThUqPe5374jTa9dh/p6WoVPFmVeLhX3yynuNpVavfFvWB8aR87l1z34y3xLtUglUaY8+H7tcer65u7B6t7iBe4xkStX5rP44P11Y0yd03KvfpoB2EXY55W/by5tUePcKn7DetWQhcbuZRewcYam/5LZVY57xiugTyiIHOJYC8v8KdHPVGMqzp/Rbk4t4TZWZpQE/+MBpnHE9rK5YSifuxBA2UkaeFPICHBjKs16gDquNL7MwRUAH3RiO3OhObvtxD+KImpjIKso4gz+Q13q6e/hEKwQZGqw0gwrZRt7mMPYzC70AoiIobWIu+fKFMlLISclKCsDDzA6bYJPVHeLI2R4F0mpSMupbxtdnQq8za6iSZ1bQobmySO0ESBNiS9PeEREqKsW3jZrtmWfn5tC15KAdayp56I1Or555fNVlDghjTFPDVH53WOmTCTKexNZQLJP5USCyb5AJ8i/LRo2HLduOxqNQwCdEE3fp9wuB46ZWuQv8/uTu8SOiwDgMc8fHrZ0hQVC8/qVW9kmKRfUZ0hL1vMIJrvqDupNn1Rv8zOqCWeCygEvMWlviINoTToOxbRSSRZ8cpvNRMTClUFL4omrNB0aubdeCFKX8nLws5Mk0Lbf6Xm8COaR2FzuaMwt07qFO3C1Sn6l8VpaOpTWoTdnZjkF/OiZDzVubvu8iYelN9mNoIeJoXC+oVCWo3sZeuR4LvFg8XHgfal3Txj8BKWzzMnHFjLj56pBW2zwFqdM67kdN3cc8u41mmXIFljDmZRsiMU+btl3BQ391cbOveYRtdIvPhUTqBVyDDvVmv0vyCRSKOpL5NvPquVw7aLCj7yiNsGNt1KCU0tko5SHN4RsSBnK+8SDpc2jTIDlwznxcM00f4Qg8Ji+y+gl4HI80YptFd0kVfZC3A5JIgXEIrVHYWiMv/xDFFUxPkuhqCnvaXAWvKVnvr7qH3BnLHzRNufXGmRNod2x0WHfOpTh5YpR6saEVBiG3mOozwqPanxo72IMyXyDVzfwMwfKkumkK4EZsiQ/O2II1rl60fDsBkqz6g9YYcQM3UqT+bQ7nTqRNQ3tTFxhammCsenITL4MAWh2kK6hZaUDL5wi7dpMRpkD+pKNJgwvjNtH8YyWgiEytRMBeitxdd+rN7Tt6wGeNett2eLaSQUF1YbtJ2oQ/PEZM6SMALW0VK1yM3AjVIzabKeMol9rSZyYkKxyDYlzu0uDKNpjMZtzAEMqo1pQFj5gmfgktwmJRQhEhJeUOZKgP0ti93WA/5nXmhsE1jc8dH1nxATRT9bNBTvR/OZ5ZgyIthJgWWy+2PNtDJSwGy8GYZRKp2TLTmxCIl8rtiNicxFsUK04CuNpF+yovGOW7JuIQkguDKrINCyDoHLO26SgYcLiOzPysgGpv3JsD+4ERJV3jSwD+oxvNI09rXrZ9lkpz06Jc6sSHZjiZkIIFTq88BTV1pDszsVBX7ehFeZdrbmzx61GseSmXSSF62DD31scfjYCVpZ0tHc7S1RkUZDkBQhCWgKnLuzvWY67k7j/wbVxxgDgFhCrcMcrhhi2RC0W3yklaJIMfHcNzpbawcgeYVAziXvkkTvDrJLizE6nXpOix1k9mjf//mZ+LMzCWuRlDGH0FHmM5s5dVoezKCpZ5CmdRrKkPH+0ywZKgJZilFVkqzYjhYheGCeCrPVmD3/uzRGM9lYR5I861hNBKju4qVVvS0F2eKFx6C4WbDihjOdyfLEQdVdY+xi7o+PIDYu2Xrf5RuplC/gnlPlG4uxeaOhlG+NA6Di1MRPyq6G6FuCKVla4ElJqnwzbhT7Kc8LQ5EZJuDwQ8BNKUU9qkxD5OekIMRzpTFw9VLM7e+UQsJr5IDeskfUbndjokd6OJQORAavo6MJ7jLRF0eENAyzeM8kGJ3eRin1Vw7M5xEF3N7bPY74yKaIgB1IJxK/ntYsu89V/rMxtij9ZGnpYLZV2+gHwbpHb5HkIiUWkBicfeKNxuwL7OoTv83ZWC/Q/JzDr/LyNlei5u02T1lLsKLtuH+ayzRGNWAoaYnWLsvUQKvmJTgr7AOr0D8I8ggNzF1n9DJrvxsyXUYrWFNRKFmlFvPT2wuQV2rGCcIDZi5gYLCVxPg+7Gd4gNvhD6msxO2uJuU+YtBG8q1ihOYk2qxKk0eV206Y5P/h+ub67mMRnR8hi61zG8Q8WfWnoWEK/kGiWTOqV+lsrJ20O0+kGNhV5NOtCxw2jZxljgzyFXFCCoqoyvYgU7fqhMiyZaLQdY7Z0NeqBeNzqdKeB9U3KurRHGrY7MZOliClGw1fGwq33tygW8KZ19S2c1ZR5zi+mDLgRmN7PmYj8iZaucsJsgA2rVMsxOsJFdPkQcxy2aNK1sFLfK8Ymsh2Xsx4IVu+ElMj1S+6HplxA1gPYSFUgmBzDdWv3ZxKtVRaj+6m/Kigi3dGlWemxy4Hc2W5kaL+F9lHxBMPdYVrpAJNTBWmQHadfaa/XJOcRNY0JwqzajZvMWxI+8gfRWwUftAuaO+dp1BBg9QgLGjVKnvIJbw3IYaWVb+Ft1e5agK5xs8KWRfZZt1GjgNnEGKNBDT8o4KYD+7IdQT7fMEtMSZNR/cFQW0pf0hIpxqBx/I9piPgrP3OTcZTGLyd0epkMRtDzDw/ULBak1Sf21aUVhMmRTTTiaQmkpEYkmBmBGVz+Q9qTdcnVd9Bve9BW6ITRxIKyZQ020VF6/it/8VeKeYFMNMpBTmTgAxnukXcpCgzmUvZZUtwzMIKq6EQEjUMc0w1QxIoluG/j6iqb8aAKxEmK82JMYHMuJjSRzGCkFuquLq4zFSesRGhzAPjf2Sn0F7rqw4ddo6JEHaGnXFtAkiAS2cQdXQpDUghBxtqi5zn0K0OeOGCqboMo0h/yVQz3zYdnX/atdFJ+LFpxdijuAhqGrUMQR9lSmNRBkrP6NZzTBjLgB97ZMjErqpsJ/vwWc3sZXoJAi/3EQwN0qJSh6ZnnNUdDjp3Zhud2ue9mdUFifOWCZVByAponDU6gMxhlOBUAmgHYMorUOQG9cybTjw8WP1p92Bv62BP7PD+gCDHd7/5psonqjSwt9jdW917unvw42CHqTPR6At9wO37XwaSC9PaSE6IQObSwZQpVEdHG5AskAErMwGlYvIlb0cvcEWwART0yrtEE76CGFZ+DHjS6krYkkzthxwtkrno6gUCqHm/FsxE2TR0IaPMaC+xNJHWnMWoy1QgaGGxcISjYz4E7VT5NbX7eri6vkFbRdsZmq7ecSMiMK7Ynpo+gaJzgpL3y+BfhCUsA7ipVG1A53NKL5NXGg+L3BriLeEOXV0wrFTDKbzMb5A8xoKHuTTPrRzmO3IceK4UuvgjOUFwZte9SxHCObsyXwoGUhpRHMAosNQ5X3+W8hHkWJTi4NIipifrhrHVnwluzTyZ29o3fl7fpvx9FYkChAHHF4lUAq1Qjl8ygjMIA0ebaH7GEEl0IX766Pm5GupLgA5PJFxPYMaAFL0XFuzQpZBM83fBjhJqhSvXVLi5vps6ZEioW0lC2ZA2mS5DiDmqjyz3dvkf+7fu/N9nnyKyl+RrkFpCesFsiCOKGZJ8DQFpsEuZxpLCctMKRzQBh67Uzen4IWdlxr4h9pc+/IAUgoxkrkwhQlOW39XdtfV1l1xbEIC3kyvIdjVdNM6C5DTZRcuPq9IWkzVrdniEbMtC6SCOPoXuMW6kWGnKDUy57zWIZ/CFL9KrwLUfmrwhN7HjbBhGUo5mbXXhEO4n42MG2ESQx8KatsSKjExZTQRynCa0eHp+Wl0UWfqtthEBzLaS51tyClfnkDOOhrR/7GATvEbJKJjxe1pCqoWdaO6rl+IGJbGeRfu0EprDynpFPxWN/3mku0DftDitphi8lMuJ9Y+B3dT1ZqVvaSElIlUQvkuoQMjP0DW2xxIGWF4ZQjC1NvU6UM2XwMcnJxrArEUT0Bp5J6F3KHBengHhJeP61d1dGM2LxxcsVTRK4sn4n5L3mVGXEF8Zz+aFYB3znGC7x1vbCDKkrli99TMgzfHR+iluBmPjsSXkqvo3vS62gUnrlsHG9AuY6EcdpMxwMb8yKl9lWBTQpCVolAwAEowRRLR+YtX4mXglNM9qQZEu4hVpZGRJmVi+tYgpKL3QLOvILyhWrCb+ZQpsxpKEEuo9nqX3C4vYSSKdK0I70YvkqBGszFyGkxPIk6moMBGtZnFb6peJd+NzYDFnE2lgDw8WlqSERTIaLlmgUDXiPJOEQBEk11Oht2wxGoqURPYqqs5JziZoUA8jY2E16Vvzu+aM4kRUZCrB9Cphn0asxa6SRJFU1miFbaV1euuIGn+5/moR9XIWYPFzA4JX4Q6zygGh40bRHY0TScPFAoQJMTttfJV3y6Lf3kFcsxgIw7rE5aJIh/gmjbgS3i3N2nrndEgfOYoJKva9NSNgfdSmeJWXhDIPku2SB5PRwTVdkQuWJTErFHQm+KdeQr35Fl5DwQY6HdmFfZ4x+drzR2NoUSUXHxpany+QBbS/sE7IVxhFvHBMwGLJxM6tweUEEUFdySBphZk76Bz+wqis8XI4N0SBOUIiozx6jQ9anbs9aLykr1KYWemT2cH+e16rcEBWE5fe8Fs+FS3CYZTmv86LAq5ONAp7ypS1djGcvtqYTM6ZGHXr+Fg8sJA62mGsC5x8XmI7XU/ZAK1Mvme4aFkQp5FI3gccDzwE3u0xy6GzubCfRK9K40xv9+mD8JzmH1T7Hl6eYFHTw4sxnMqIB0Hx4kb62enD0Y147CxmAiXBSicpen7dwgxepsOwv/ywG+eB9TUeBrdoD3rKGEpbEFSkI1oRW/VEaNp9CaNNTBfYkxGS2UvMhoyyJBG2RTleMXMfGMVAZRVj31LoweSEAizA/Ls+CwGUaP77kDLYYLTkYwI+lq/OXjAd279eYJR/wZvCEqAtrOj1Wh4rOFiTmFxNJJBFVB92RFUdiBJdL4Ph84dMNitOTD7kDJkFSOu1pl/Dm65duCo9YPF9EpksfEbcLcOnQKoB7YkYhNVaxYe1Ob7wYrZBvHC3tCn2Sn5kGBYrTBwRFe7o9hSWpcF8YAauNWZB+4WFimzV/+Pt27u7Oq4s/+9PgbUyK8IOwuDY003sOBgEJubVQo6TwQQLJLDaIDESMiEO33323udRp+re+5NIuidrxeh3b91616nz3OfhwSPdQOOWBwX0IkR+fLJHwm/+nwakzSucrle19jtEsaC1VFnMBMVGymkrOkNcMwtbgFiCTzAQDN+2JK8uTbwHrc0uDW4IZUXgW+c7/hV4CwfUdVvmTKjEqgvsvaaUVET7Xv2Ay49/Yyw0mXRscuy/42PlEcLiw82NE32+3l9wofiZgppm80H5yDiul1SLc71s4n8n1NApdfz5adfjnLcamFD8yZJxhKS/U9i5Z1ggE8AVyNGv5t+FZBT50dU/J1pEc6qZLcvWX8UJOiVG/5P4KQVjTyZ4Fbk70fcbv7ooX6JmYO4kBqnf0AdE6tKbuIfxB3iuRZXCInyEPS0kcMooRO6ck1H3j4k5YP6UUsSI4uivdgX4V1jcuReR9ugPSnuUxDNqxgWi5gtOrT2pmUOycPSa982afvDwtmQlZha8bVlRCc9NtG8DWMg/hXvoXp/toQcf8kG+ARa/CD8KFwGHHDkkyfuQA+B0RUxxn5mqZCRIE58iKDNU7C11lc8Lb99jYo9TX8Sa7Dr/ww8cnZcR/5rvQnf80blLRHABPPJEG4GpJKiDsPExAf6I1+UhrAu9KtRfpra+9fADa77xwlg9WdhUjc8V/zaTcPSvJB5aLcaGx01IsVv3vtrsAxo/iYDG/eNvaRulSQ+feHi0/TAH5bI0wMVXfM4dq35JH8EzApFlD+nnzYl4xngZp4K85DCr/LyZX8qkWY20N2twLR3ZlwDCR2G4aE3SmE1wuXeee1Sk5zK1H+7wg2283Ea4Frm3nN/thI9jTDYXia7GXxhcm4V4mw8hIdqwYUWzvWJPT6aRU+VRZn//QKzysxPGYFXVhpdxLPpWt+rVxkFFuWn2D3SCyvd6lX5C5STFEOhtoVHoUDHiWZNZ+tblc3NyRwpHn/7L8sZqNNB2ge8kATTFnuhmtxbocpXvH29SmDJkBTUgx139tSHaZPpQo0feXLwn/YFHhVcOfmC8wckYtgvceFP/2XH7EUYv6T9HLPUo7hxem1dwXvwFj3B2W7L8gCMfRuWVB+hgD6oxnozl41YMgLUrYQWsz8peDR21NdCjz8/oLgeFnYiBggtotFb+O8vJ1Gn5rO5+R/caJfhjanRtbThtI9etctPd7zrUIbVhVEoKSolJP+aYaG4ge0trVlnZHSwMysIymeq1NvqJFsgrccDLYY0dx+PbVz4FvWOXtUPNSxyCvMDgJ2pvA9DAfxlQf/rZeQ0z2Jb5ykQx/+mG4ahtxjDMFuJb8BBlRb2P3fiozsMzcTkxNeaR2BFai3OgnaHz3/Svq6HLwmD0X3BePQhTOCkjOOwFNAtsBgknittxCote8ZxBamQK02gk8OBQUeLj+cgQnwsvE2yQ0jM27AjpVv22BrFJ6QsgCnDkAOrc7atfbd6G47O+QreLJxBU7XJYXqAHqbj/Yt4WkMnm/WVzy4gnXWZBEkjLDRYbvKfKrezewRFiew0MdZFwrfST8NbkUuR3Ms9oPK63K5qCeOdBHhGerMkiJfSeZGOFuuRCtIek5jS51BgsSAIA88fFqrHbNz0JjOZo2bHm2tfUEJJ0tlqiK+SfFiaBhyAcRozTnRu4uF9bQbUy58BgLzyCKE9VRIr5Lg2y0/pY+RSDh+VSzptr0pHCIGZjC+mnHVHtoqlZERJniK7Uu/PscC1pWJSoneh4d3C/6lH4qJi7veCVqZjVcSuEBrwx44xuvRoIzUSK8kyplaaEriZQoeKrJBf+zRy5MIO5VTmlGWFoXlu2iPR0w1uySzTGdH/wBq4sXz/a2NST5Ea20Qr7ZHwhY+2J4xOv7GnYYK7kX1QYxImxMhS+s0JJ4pZ9nvl7dm/h02iLMSSeRc1DkfLd0SvYVPyhp1WSxgCJlfRvO6VeOT3ipxo2xYTjXe3kNLGSs7ijw0UTPZznLVuFdua6TwRq6u1BSnQiTYrMFDvpIPHuN/Eupo+vm0xZI/Y4PXErsAK43PV3Q5iceO3qwc4zeUN5fObV/OVHevc6DGUHz11vir9ugUPJx5tIAYbkUzSj8usHDse6DT07L3MQDWh3buwjYoW3EB4YnhHTkEo5Okvuqwzu6wRBXH9RYOgvjCKDR4ZqhjnC28l95Qp/Tr6c7AzxUXUgQxxpcxfwUUuoY3ynmWdMB8bkVHF6+bRM7fIuYDlbGwgiQney4QJ/3jMdlUOrjrgsqZjZgY3lkkoVHsxWEl1rWu10Dym5s6ZeunAdmnWeo7ILVvvelR/8KJR57XC3BamHO3dkvLIzXacr1PQL89U6+qVogE0fPm8EoZx6vfFfqURD2r31tV9il78j7dUUoib24T7nupPI+PTWfduOdmT1iAVz5EFGwjtMpKNFi0148JXSw4y2opHceX2F4nfE0jXbRifElE1s81jMQoVI07m+mEklkMKv4D4l2RUq+37zIfyrSRAMptOm2HCNRuJ8aRIt7QTXN35KuWf6cZAURELxyuZLr9gV5/uA5ZJpFipbMGbS4rtsnC73cktd7jYbwt1OmBBmdVAVZpt34xiMAxUhvnfxSjg8NUR97Cq7XW+zs1RNx9BSt+z0kUwV28oWz5To5GtLgHsEXNdL1qiaHsjz5wemZbxyEQ5zuaHdu1JrafGvHt+fQXPmCtT+DD+gQbhW/3vPZXiZZkB0xlvPaZoGkUoSrstVJQByog1EpQuxoSF2dTqnVA5aFHI91o1lm5y9UAHZ1IBPGEg/hbmW/FVAAmPY9we8PVbslOTRXu8xjw+Dv+kA0u0axSWOu8V3yZzKJ8XYnPjfOFHlfysH3Vi1nkvxciuFZbN7xEF2T50u7FFypFFSUlXp2vLg8/MbMJ9xBW9bQSOwnYtLk5VVmXx+Ju4vrKotysQpNTg0tuSEXZ/PSbz6IxtdcFadZ79lLsK6xh0yZx5zJx8bC1038K+wHTQD6QDKbcBBuXSxqDKnzHKB2uFQmnti+j5rpwVT3d/avHHrzyAymYxRr0nbm+vozvM/8SFyg1K3OhVa5PuIcISd59GGA3aEUotCFKTlNXZKyHZ6AhUW/gEABHpqd7nCR83Orjz2xfChP5nfxwwd+unyJbV3M1nokRqWAZhIaQyR5DlMQia/Tawv9lhSuymz/YEc5He38NiBz1M0Nnufxa5xQTQkfyjP7Obi5pSdu8DbN86xzZ6m4gsXLq0Xs4xY/upsTRkqaVtKi1AXay0w3iaqMPqZDNe6NifhIPoqILCzBmFe/uCoJYD5UIZwB/HkLJmcoAEUu5kNyO5x/p0Pu2Es7mWPaY+dfPMenHzum93nMu0+TcT24HdmXBrpGJaVYPad+tKUIA4fK+3llPsOmlkhTlaXcH7cTTj3iZFRFBNFeXUWTZgbD8xdpBTkUSI8BwWoecdXDK6ZT/17KvTtT+QIZ0RPWgjj8cmBa4Pn9DZeqE+tHwJOReM1R9Zh6LEAmh70zu0xSnCvGFL+xYTmqnaSgsalOiL0mLOL7vBYXLvQXZtUNFU5RyFyZG+S+ecHwYQL2iaOePbMOyY/CWxV81CaABRrRqFtIwxg0YLrcekNJyBneVo8X/kn+Xu8iHNk/VXcgfhklAbjQvQE1qG2/xNwdMR/sT7zrmkxE+L0R6xWm7ARpTgdshwOFIiPbEgy06I/Ug8fNQW4d1ckKfW8/RXpmnI5aA4t0w3mM0MUoxqLY5rmFcthYlwCJHVRv98lphwws0TgXZq8bQQvBW7+0QieXD30hBrXqiZmdnosiRMzYQV0iwNHH0OMosr3FHWBBw9hPkG653brNLWYxSoKAkCwj8OWyk8YNcVVBaOnfPoe7NRNtgeIFYt7JYqjab27lSVHRHk5XcSMx1Hv03JKixfrsMLsHaZWKu47XY7VYOEpw/dF308uczQKuwsDCcLsBeIaxlMvEfw5KTkXQLJAV/8lG0sVyOEII0ZEUqXqdjNaW5yJNdGPb7t+Zg6wH4tC7Ejsuf8B24P/MvoVA+9Cef+7OKTSeTUlcAg2xvAR1Abnzx1EBTFeBY7rvjJLnFt34yP0ZeCVIA2CzNIKqdFk9G4gNxW/Vs1uzkjs7GhKMR+ual1gZNtsJmM1pGLyrSQ1kDjwBdZOs7VURkMa0yd5zfUkdTZ2WJaNx6OKJuZUV808e+qsJ/tAyYcHwisoJ6KbzUmEFXz9frKEOfV8PLQWQJzg3wJK95r2Io8iEPRBPpQP74IlEY4lf9+rBur2WYWGbFer8UZLjGBayazk5BKdIFLAi/D5j69tdM2iVXgjJ+qFBOsEz7GJ1SPKCLm4hbXorGmMm/PyPFto05DvqI4vE6HA6splVlZSL4qh75oSAMzpOL1znZePlt8vKQMTRXmcxCYavDOWzsskJqeqxWTSX6LOJw6xEMd1Nnvxre/gSr2HmzINK2dwlTAdlGvq5n0FphSzyAoHwFM6UsJ0qzs13437eB+uI5DnGlPlLcyrpPxlyexHxZS6sjuqMqi06DGpQJQNS1APfO+dosDwcMzm9df5+1369GMI+r2CnPkdgI1tX837HjzkgTbgFThbzqgc+f6mOcbVKqq+cMHgPOOI5o3JJY0m9hmD95JSs6ozzw/6BKJZbO3pAM2P0rpwRkeHlQb/UMklcmWo6MJ5ENtpQEIdqVbmx0k+6b9HyI5tG4MdIJ468lgculbuFPh5xbbrhcdClqIA3aas5fMmS9tVTLNbZXi5Bbax6wUtO6ddHcJKlzYggGLs6RTmJCDFqN2LU9/pnZeYNa9xQV2OSQ7PpA4Zcl8m51GMi16sr30IRi89gf2sGwvQykgPnz7JlTdD5bMQpxK88NasY0tTnTM3tYNNA3glYJSPMMfz9LxMufTNjmw8INeE84YBErX5cabJpqnRmxkzR+8vEAJLZ1drYRDDtwVewUBuzTQYoY0R3NCCq5qhglis7kq5tkaiaGNYXoaMFg07xiuJRfPh/gvzBMMThdyp5YndsREII9Wk1kngutTqXDxEWZR7x8AWPUi9WqXKnHiM+gKxneyvLlLi/57sYI5fZ7Kyb+/e2ragaIrY3+zLL0j/van/buu/9/cZDV1QGP7Tq1lXJlzbmbA14pJX9gthSjlgqh59bg0Fibtw7hIJrz6WxJ4//te5Sx9f/u05JOO3D+X57xSRDz76qJBDXOv21cX8imVgB1BrD/njUdPwXt+8dusOMJnv3/sOyCwCG0TI+oX/wKzjn89A0fDPJ+DXrpzDf+9cOYdHN6+cw/ttoJTiNN3HP5/+5twm/vn3DpqQoVI5JTHF3bWNLfESmkeIRAiY2yFUF8GwXhJwCl7F0L4fvObGvfjX9YcXPnr05cPvdzcefXR+/csr6w+/uXNz+/7mo/P7/4A7x8nLn/znPx7ubT6y0t/vfgSbAnbtHnxPSvtyVM3MHWo3N7PD+FqvzgPUJud9zRpcAw0E+jNYhPiSa1Fm32vAIlgl7/aA8u1jYdP9dD/08crL5eMRsoC5mHZeK7ty3VLBOWpT3YEBGTfv3whga3/jBhi3lb969uIQ2E36E7zY5aiT+8S1cG0L+TiszLCVmEP4xv7fQPEvnYd012+sr7SzuuPl0n2CFWxt39oGBJAU/Z8CNIhP71z98+MH2/e2rt7cfHz33vXN/uWtu4+vXb1/9dqt7b8gu+a23rJH9tp4faUx0n3ZZxgUNmxLMHh8QvWJGfoskMn+BEezewLrE+gbspZVU5oeYJ31xHA8WRGtQ+AV4362ukJjTheg4p3zi0r7lcM/wfylO496ZfFuY3WuWYkgk475D8WGJQanDtsMZTVKiU2Bp4RyHySfoD/YHf+H/Sabg4gsIIig2A0gpRyC83FJprtS4wNu0NxfM9/6bHjfw3o3YXBdiBd08CQiZ1It87B1XcPsxKdFs2pzp5Byn0XvRikDRQuwHb4YZyQ7YrufO+gWYKChCQUvmW/pTKOa6brHijqPXS0Dk5tj6bS2htemD0rgV7d42g6k4Oa9NLeiyUVZO5pgxypnhTHh3pCz39n+QzPWt97ZK5hfyqRQ8QFlP/h4hUc/wG/ZeVR3M9MwksKWYTp6JM/dQ87lewd73CbEeFRRUB2fctDH0iJgeWRMdE6MxqyJ01p0h6PNLdeeIvwDn1HY+zs9NQo5+XDszuDGNgSR19kG93PykvXKigOkXyz/8AJDKl370GbPGIviuL7zxlYPmxHfzUym8yBlDnkuyFvaJHSrEV3An+7Y0/WMPfiwzICViT64py0zhiHYxb/JDmKBxs/xwxc6PW1paYkxuGHPdxYtfbbTuabaXbaeLlW7ds0wlXgS5sTDfscbebT6vMDDrgR2b6KuvYYKESODHFOPqe3PWJPqKqNZJg9KN2dyjj8Dr13YtxSI/RANdo33IAhnJWSNAK8iaQ5JpYBHxf5WCNHU43T3XpbMHSkm3u5xWKNuAaobWk9AL7Ijsnj4Uf2c3KS1uP7Dryd9/7VFzVvhd7/DFgTkEvhYau7BeVFFpKD4S+aeZClS/NJot5JFPU16EyVln8nPgMstVjgffB50JVEBsr9RxrsZP1d1NMD4ylBzfXKgzSWvQ7pZtX0N2Nd3UhEsc9QPdp5BGLeRd99qOfraPp/heir4jA1fcfph4ZCavUM6qDViRp4TIsYmxPg6mw+ydpiSy3/9FBw+BsvgfI16JyJObTJa+LwBC9u5djbz81ihfoECfOS0fQXgRGHfEM8L/6c7Za3+Xd7yRlfWcblTbRRkht1Gfj/Cyb+2kP8OSmno6++n7Oa4r87eFUBLOZzcayBFcEiTystmaiyLWNXxFo8TZAWyv/QCNTIzJpIxKJ9WkfNfwTImPwA/XtWYKhzjQhvb434XceLIm/jJhTMRtxk/wLQzaxHbrCZohXcanrhvGNA3JGeIiTGcvTeQwPyGtpX+HbDaLfPLS7N+Wx9hb2CqagavASYnz7dclBaPu/ZPLAyAAHFFR325bj4C2zg7xnoN+2bgWCvT0Vgp5z06szYu+1bAE1H66dP8JyNTbusqleUhhtzEyiWQzXVFTJpWe8KW1STXdPIgbpY6OnBYntHGGJPaVXTdrJIrx91zVRw5KzzPXTrDS8j05mU8VKGfEFym7TNiRI712OjyWqNG5SHWDPHN+89/lItpCLiUg5Pjcj5Lor5rXZgo+HN9NiQj2N/dNTs0CnxkdT3d23+xvs6yYJXwnHJypDftm+dc4yJjFQobsT/jPRgolfY2II0b5HPbO3g9hgXs/ufJ4REmbSUrwb4L4efp2zum2K07cnyrcMN8+HoNPW3j9KXiCNFhMOw1kpYZJv6H+gMhDHfhIWxi6M4l5d1WRyA0YKZm+9cH34ma3CNCvbNjy0fCKMW8kDYrYHcyWoi0ha3MHZxtYoZOEcvyG+uNvYhed0LThAIQi4TusvpOZN6k7i5wjD61ERl1tmFVlzZYZKExuSfvSfj4mLEkHk4Dj85Qv/Bg+DSrgebbcEPo8xvEpsDF6Pkw9FW8/lkZ72H/rea/s0FuF9tkzGvIM8CaoNcL3I5e1vHb7UKUrXLUaTe0VSvsmdllRmotqLb6BgwsdBTH7z0zOxE7n1A241FBT/RuhXD/cue/Epr2TKe33Ge2Q5x/EV1xRUAXU8YG6WkT051HqdDAVNFw5uvwXBYUfZqtpFKu02qRJQEjNLDXWlsdCci4zwmsSj1KkGu8IvxTastvr30NRnDr6t3rm9dpANiAeSU3tUugBM8sEjqGHuK77Zh0dKYDQiddGJ9YvsXdluL9h33ri9kt9o9vAHfQ/Ls7xce8cN4VQXt9mQ8xxKLtQaTwC+cmndlI4zQbnbMYd16ORW8EHTk7ORLsxzjGHr7JGgPLAshfs/bohdoDhDz7W90mwb5Mnn/uw/GfYJBhT4QoM/3+EoPL5Nzs4df6UCFm8WuNGvT2afXsJMdLPJYjBKELxFqIwZwLMKyxLdbB5/KRR0/ADvBZ5x8ar7NPn1lk3fcnlz++/JkFzAGJrVf/V9NDt8fCm6sWiE2Hd3QJkTDgeUzJ4mNud/ePf3IpAHzgK+XNIjJ6ZyuY+IqYF12kD7i1PYBD/bYLElDhuUinzmrCUqZkb3lsm3u5GSqoWFswrU9dekwHA6N3JcNnjwB4KFWm+X8KmmgJlimrBIOZgBnumjsNdJiCLxBKSmOfADMtOL7IbG5pFHrPluZxn5G2rBl+14PvgLW35Aozrid8P9z7bwi508J6MIJmKwMRLlfmxbrKwt5T/bls7Va3WCb9McccZqoAH7obronJ24d39uA2PXGJtJqglRO+p77owgg0Nj13RW5zp/7XBhOF0/3dvjLzwQSMoOtgZc/trIUNDOQGRlliUhrBxB8ROoUw1GPWBKcHFBqfwpJBIMsreikmjmc31PJdGFEJIYpmwUD/1rxLjT3HT7AN8ic1uIPd+00DT4spdilM4BeLvNh5j3ULpmUajnqsvVIfWHKFIfrNYA+X3XTlrdd6fEZf3C4HsVj/YO0gcEcsG1hnt8JmddYhVGhfIXiiJRtOYVvxwj/uAMxWAKCIXYPgKRhbL8THJapYEfEd1zzNiDh4vdC8LdeL5jg4r1BtCj4y3ATqX9lwg14FTnIEffnFwfhsg0oV4555M0x9o2BXKYxmFI1SLnk/HBG0Uw9Otrapqzuv9AhXT7/Mlo5jptxSOFzqr886tQxzV8oLb6ufdmjPrHGfD0SayseLMYuHL18eHuR8rm079v25128OTf8IFk/R9eNE7x75RHu4AMiNZlfaY8OqfcNwmCNXPkZAPxNj5MSuuNYDCCKv9qv379/+S80kcLl3ApWjLoFs9jsAxt5HklfZvHucPDYSEoVxWgV5caevtrIPJW1Wl12xcfDDt1OIFzU9iwbEfE0R3H9mOE0ybtd3cF0cwL9AnFtB5CkYKS+4UtN4aLY5QgyxaAmLFhCtxs/Y6Kt3kRf6KulqTt/XgFF/ZBFz/bQaqEpi+M/n8XVkYWRAwtfkexM9QV02IAbl+CVBYeZwpLXWmfT8Toxe08B7pKOC2bwK8Yhgzd9kHm2/IJiXHD5n8Kbx8iE+yhft4DlBmGULsX3OqwKEwnH2+d3GWrTdbeSezLiGQg/De/fmHm6FErUIskYgHSP6CUAOMCQoznUNfexgRSeAkD94PSn3Epl5WUq5oKHMxJRO0jZ4FrKhfS2oyudOeN5eEvSDVX/uPfnn1ji8y1VVZNNp9P4WnnhGDs/AAT29ToGQII/P1XQcyH98tP8zdLq4iwGWP4stz+H0QEzHcA5mDFF3yj11fKb/cK1ll3NkyRd6OAKtluYeKQzKImrGUq6gO1mJIyMwSTNYw7I25ZS2lfUGva+B3O4r5tTlIUhjwASY9b5LJNCffpa1o26+UA1aectzZgyYgh9wwppn6yTBR6j+Rm90yxgyoPt44o2E32+pOtxliioi5oJzH6wJuOFp6P8T1H/4cu++ZfiCD5I/B8zh0mY8joasjm3i+a2IeUe4xQvoyPziu3b19u0ZwOPx6vuOFtv5mIBQAhC0L5D1loMDCtv5iwsjQ1DRCim6CK1KfCzLCyXTqKATRLvA0zMF8LeKJLuki6Yai/AV/ajRSCsgQH1G7uwhj+lcswH4888ALTlrNIn5CQUUQqaWdQUFhClAdIcASNNu9UxkWghBkVbJF/rbg1jripubPrcKWaWchdOd43NmAt1nOuwFGX/c3ysgfD4kfk/nca8ovIYDPI2LKviqNd+xvmueEqcDrSKMWBgtno9ePhFMgTITJGqVM+5B4VBfEdqOkVAnrxxNMbIypHFUXQzsrxJob0EqSytfhunL5qQzIjdMPG7jl7ySAY0qWshWhmukGBKKomzGo3ZXB8j2oOLN7zJBgldEcg8xRy0OrNe1zsYi2a0gsdXPbKiIFPERtr8lNOcWco+wzdMid+oe9Ixvggzw3s7BA2T9zYrFOW570uoZ4iVPiY+0b4ypmYVu3vI4JXr1egbuQeVZdFm+5xOgqA5kqiDv+Z3FiK8xvHxM45ZQ5EM+N0/w2yEQn/jmHBsbxIqznOeC5RZQydA2KwML2U6hNqHM5Mwa6FTDSEf0s3iAhPZ8vz6Q1yW/8PYUSLh+HirSV/hbTdce4t7radiqq7Trbeaiwp9Ms0EcGTLA28iNKXzrM0Wt2rX1NcQsrEy9vZ7sQcUPwPvEQwumc2hFLGqzeCLsA/1+e4Ccs+5Byr9hS+r6mhKqtzIbCFj5mX8pDvfNzvGDn/ZfvbJ4O8UkPv3J6C8CXuGR0ndO2+OMcbl6JziQNIbrYp8M0Fl0Ng41JZr16fmgdS57NqNHms32BZxEqHxg+YQ4DAXjW27tzPlG+uCMDHwFuwEWeRoyMw352NG7Ur8/aZce5WJUggsUvzfO3eMZewOjptmpQjBVWqPnlNchMi0oiRQnsqP7LJjjrVs3v/YoLB4jGrNk0OUfxu94Lsqr164x4dj1zRtXv72tLzg1FxGs8jWm5sUheovkedB+UbDChDxjWtgdMFUm6kgwdVBQJmbaAIwrvn+O3YtzRukBnMz/hm3z3z9DBkFOy1MYfPeOr0NNhiX5SgmfaX8G6x9BJtv3vtm8+3jzrmXHXtMOvGDZdAt7j5ikF0jjComfQKojukjmQO79aNrz3kUvw+VoNCwplJkw2d8MidYwl1twUYLzEoHRcLx7i4DNf2NGWdTM3SwamXLwdz4s+eBU2Lw4TJqiEzXpuYlqAgjREwICpviI7U1i0d6kMGazDCQYfN6Q5BCa+PGF/9i58OzRL5/99l0GKOq9fYm1RcK9YwCKEgDBGge4eeS2dM+I4JkweBrPXlClvHsPg4DFBefNfn+NTeiwWPElxZ+xdHvkHzDQh1M1AOCZch5sL80FQsRreXYQa3v+3yIyCDG1jvN9E3ZYc+ujp4trhP3hoJO2p+WSL9WEn3170qG0gQ/Vf9Pw+u1Xf9y8tu3HSppjZc3Hv1J8Iem+6ej24G2zVn7prZEhJDmZ4zPGa1NExzKoL30x5FfXF4yvO5btC980Jefw5aiQ0qcN0XSpwZqFuvu0n2t8DopBwYMf6U8U70+4FbCvlYYfICFvbUv8YInh+/J6++6HICpO0WGEIuK174OU4zK1k+/LmsJH72qsKijyFhd6XctNPfWrAT1RLyYINjy3L6ClQ3ycgfK29vQbbm2sKCJFjk/EF5AtVWyC3Wfcvaidcd9Z21iymYE7Bd7Vp8wxIPwWMM3cgjB8YlVTig+tmz0Dz4DaTTPzZueIyiPXJ+HLDdyjWVlqptiz7E6cKjxTJVGtHiidYRQksIv/WQv6szEPlo6Ycbh53Skbzj24UF9zOyD1nQbPLmOZ3H9cNsqMEnM2NHVA4ROzshQo4uYreFxDufvilmLLEZ2bFZc98hKsEniKLetnzHbrQsmWYlOr2GFb2bW9aOKCac1xaWst8CoWImcZvgBGYnzPtt50UTxzEzTtlfHtc/vE2807yRfgu/1XclCS0hdKdDAben7hDV+IhkXP9xhJqiewTAN1Gid4LecyxWFmD7SFuJQJ5j3xL81tP4xT80MIC91+VDMf2qGii5iGkFJR8ASdjJcSNqS8LNmATTs8rfnFbWWKsPOWqPyOzcP/LS1WSeUI5sqz5hvyU2xDM1t6NACm15Mdw1xD3jQycZu1CmEVo6HFcm+3WVr/9TiXv5bnIFPRRt7HwJQyfnOFZvblztsLFBtTNwuV1b0bN0wt+9mehxp/x74DE2vvOhnoMdQ4vDIUbNwO0s5bpLOcAZum8hWcudsFFThlipouM1bsf/KXDdSH3xlh4w54fghsiRbCspx6vGK8x77jlY3LDUby6rkljGIx9mD8Ca4HWxi25WhlGZ1+ogum3bBsGievaYvRcV1Qt4xjovXOtxCGNUxAip9HDm8B9lB/Llbv3eGaeWeOZ3tD4UboFgUFw59EHZJxjiFAHiDN/ooGux4PCpwV/e1V0W5YgPRsBuUBzL/ZfkZ11T+XB6mp2SoYesvV6WafVLMprV1mEBvUQdLm7769Id+WQZMCeeVjAo6kIQ0nGj7NWJ+9Dfh/wyt21tDCBN1QKsATOfD7PXNyN+lTbZtseH1PmcvNipHGvOXg2EG9KD3/fSEDvSU3jVvhmubQ+vMZ9oU5YZBRVmyabF9FKqzR0D/AOWkcPVq64gazK8nFVJPaRQAg/MOznv/j1gFsefu7LinNp2CPdNSzcGnjiV4JnCYdYCTrrnt79xAdXZHd+n2zWZt1wLjUVosnRV7O/BBaZEHaWZew/jOg9FNtS3cRdIbvSJtsFQ6aPdLcLu20MQV2JT4/bF5NPN4lnrPZyaH6K/mngZODbF1qEffY/tO3JOPQDGM/6LY0yt2yF/e28un6np1Evncu1bm90YwCnYI4U2smc/XFPDNblsq9kMLGbD/Nd9IydacvzZ3N7auP/3Tv9rd3NlmHv5Yv0/V9o+CGf1TaN3zYFeixM8k7JeA7zcxbLEOkbTlc3Xza/ioc1cg9GbNkTBIf2IoPocDYFMdwFmt3+nCZu11XDjFEo4E5OSREPGx8MmiYM6OWEaSwpLDZxgpRPdJw3FRlhR8chibvNpaRWPWOia/jgQuDsrXdzfxtUIcW/rZk4neGAGvqS8VEdiSfSvqzg7VdUppO9PfiwFqwKubWL1f53DG0FVNKvecTENaYVneBREPD9ErLm51b6QGpmAEKMdbe12gOnjEm8syl2T2bGrgNDMyosXnm4JcxQ4pdJyq2b6im/y2Yj9pwZR4YuWsEzJPeu1vPqOVtmWXPNKj3Ji04bllfUzBOGZwPkJtFYPmmnx/xoPt8h9JE1nCof5q9mhg/ZxmtWYm9eh/q6t94Bmu4+2XFXurhtDvAWbmxzh+GCQ9UZ3H28l/kfVeMdoWryujWUmBj07a54IdymmvHJI3iMKujHW1ah/sbTI3og0ump09aGccSeTwTXe7+t1/dvvXgaylMJmC3yH3Rwaih81LTJuNN1xV70Id+IoOeagyOgzEOluaGfw2pXeksbYlEAY7b6VlGA/F0CjwZ8jSlqSz03rVZvJfmolVFhYDGH2kVNQeeWzVzpdJHlNICnTbkCOreG4iievCJlpWeniO6oE8yZgiTTDUwfjY4RuU+7Bk1dJWlAwR/RogjckysS3Xe+3H/qUeXj9t+mWwUnsfi0GcdKhYXIhLhd6OYpjkrJYuVe34VbbL7QBzgl7yGnuHWgcl00kx2ZK3zP7E+e55WRejRNc1+ds1GkbbEef21pHHB87HU5DhXNp4TOMHc1qJYC+ZNpDZUNMSrNrQR2nKZVMznRIbvV59YNY9vc9Fj0/BDz/S/I0oalofJq09e3wsTzbz7Hw64iHvgXy9dkPvHd8EaaM0WzuPZXD4EyjPvoaFtM/HpqF3AcAZ3yg9iP3bp4clrz6V6qEqJlonZtBAYXlQ8P/fajmdIVT89ZF3WfIwhlQjGIWFHYa38qKzK3DXo+7Xl5KSy4Ea7fJLL5cDdYsokkLMF3OjUk53Ot0wIzbzPdBQwZXuMI7/TTC2quAZEbWoArIfLDlxxQaSVvkjIs6pNp8MSFeDeoAEYnwq+jjpPugL4JeHBfntHu/sKmV+hrl2D4BTrOGid8vuSVCbSrYg3Hi8e47MzJbGJwyXjyjIisoDCkRR2frV3lQrvn1jqmbthcXFXbIoheNOmJbxO0bl+lc882dM66a3stTuzRo8+g3tnwHWJluwkTiHAxpeeAUWp/4YVzGvAO3G5dhIDCTpfvg0p13/G2/mwpJGOBsLILNT5/28Wuot6WpVtocj/v4iTnILaX98/dg/JBQJV/TNXbtzU8a2k0mfhUp1qm8y1lBhk+dKpHEdz/5xds5WEJT+doy3vvSlbR8bPl89CyWtQbsuHWRU0Pj5X4FdScilJ9nOvd/LitHNT2R77apIJQGTQHfYadymFVDJPkfalQmh6wrr3zYvQp4KTaMfdMQJEnD2eH/pbWi0sPXhAVVpisT4rnho02TEhLVfE+EeRlXkOLMdJU4oQb4eeAymUlUPQs9vWQ49AjC5+oD6ejQUvU8B2vdmgHK+P3m6CiWUnLWM+bQXDjstcPohtRsjUdLt1SWLwcRsfUvtGm22ykmiZFdG3FveY5T1z8HhwCrFkdv/Ce86/MV/J3kHpLAloKkk859zxIGLS21nUMtLSdH6QREAt+gIaIRj33mWCGBPQdlldBaGqWHmid7h3/Axo8xRCKQCkKo71BMr4VKSouVz1BvNkhyCgnzoMtrzbRpCX2tzQEvR0PW7UIPfzYd5pwWvNpQPtkGECIijwnACalJqXFbOYSQay365aDTdD/YB+t2fnwh38QS4apYHa8eiP4RRk+6dAX0kWLE+nKMxeKw/09GvoWcCxUcUCDb2VFPSLxXbORO73ADIx1RUl0tpl0vOj17RoH9IQkQppaHv4HhgyqZBGYG6wyezDMcRh3FwkF4HJVadjcHA9tXyZvhd7z3i8ytsZzfwF71mGTuujjlnDJX5MOCiE48tMQ0dhzBj/63r1EqWtIAWL/mJNAG9qoFddP7EUAsoyU6HgrqT68j+jP7HBvuiAr2pN2c8fsp8E7BGygtAy2R8GEqAd7zqNBLQVe7t1lb3XS40JFqmfjqEhuSqPM0bVB+PBUXkPDyTSeIRFxaUEytiYDT1yyL0elTPvCnP4645/YSGTFBRmL/Kn+6MOTT0gw+NnuVaZJrhv1IL7O0dKMLAZ5q+/lLbLXQBccconPeBOpPnnB8bfyEmUP4E1SQgyy12fxW0AemMo818aqIDGkqWWx6Q+erlA5xlH15se5lS+MzO3kAlqvuSkxZLaZ7HBFS34UIDDvsITpuYCNde4BIMY/TiHy/rB11e3Nq8L9pee/3YTX+AN3YUF88unYJ/lJVp3sx7C/5fzGW3nNdAnL+jwJEwxwlicVTmvbYo9DdTyGuT9CnYquA9jPXjXdxq2wml4F1wvumjhnA4jPDIZ//EKFiifF+HX2pmWJmrOqTMcTsu0n8nTVJ9Lpd/PPIp/Z1+dcfYD3fR9ls2WxqaunvHpUBxdUlbwFpZZOAWrpJ9yPzHkTXfBkP5wFWjH6pj7T3KSefPK16Rzp/zVL6Xxd82ZcsOtwfYtGdthqWKdoIu1iBRxQrMKUfkcXXRJ2w8NeHyP9PE5I8Ngnv76k5oT/isvfPtr5/inYwYAzVdPxDrzEkt963MHf1VgTDJ7fkwaHozx64hJ1zAoY5ZMZLjoAP0EPyQPz6EXPDEwpwE6Je9HVq0QmeI1AmofrSl+Wu+bDVoSktUPCdjkwJ5z5AI2DA/GPmCeEm0G//wGZrJ43XOLQEi8cg7oicRUM7M2uUV+31nB2+cFaMLqqK++KL8ESZbVIoMDWyqviUxm77oMDWwaI2wTomAJyzatbg59q0OjhsBTUiv4CpCXQJfzDEPCBtJu3XZVPOIuMPJQzAcZjN/YtwoM0Sdbr54iBAydtG+QLtd+EgUnYxnqQ/8aKua9O7C2Y0j8jjDntucYscEfXg4p11xV4QUjfNeLBvKnClukXVe+beZWGrMt6Fh7ZZ/Kxfe6pchWoEvBFG0btNbhmz1pmMuxXBlPtR25VaMNnhg1wb5NWohe9ni5Yyt+qkobHuCmnMBtbtXOd3BbtGlQaf6MYeSD8s1XLw6f/iRnFvvoSf6Or9qT8tkW3Ph89fHXDYD0Bs1uD0rxB+656AsUjowYJU2L/mH/NPYClQZb7qThLfqvbNB/+xe4o0v5sVCZO4t0+pkaQLuDr4msRCOTC1r+a3XBLKAhvpoRNv0b87NXe4dH0E5tCj7J2jEoJasj+lqftUFtg7i3/c00QZZ/P48qiX8hFv6aNKAcFNYyd0z86+khefrjIWSeOztH3jgiPHJr8O/WwQdImvv0xzLnJwfHetTtWD/g5NIViZkRZvpVCTXUQYWiaMZbOYeqbA/yMF6JD8u0M+z1DxCwoUUkRKsJCQh2B1IRPOdkFOPVLxc6BD4SfUSO99i8byzwdR9k98DDWrtVsAsZf5SKa5f9wraMQZreWjB6nfU8epSdpjYRmMIt8M+rKlPUb4G+Paci/rvQqvgoG7KdMRlbEoCoUb1P6AH71ublG8XttUnJCD6/fsu2FH5S7EkMsV3VqCHs9vNXNeobLveV5S0c8TXU4yvbOEu9ZT1sqBOuYmYlbOC+DPxx+hr089jP4PLsR6Rmm//9A8sx0q5xsogdJ2ECThQ0XqHSiaHOsaaxNxGOKQchw56KSRyEqV36YWdQZmFLvLb8DufFy2bA820wg6wawaDMrYHvxSQ3fae9sOJQ4hwegB4Lx7slLvzjAwD3wYwABn3/2VvqHiyFIcOcSZCruVQ4WSh7kiGEjiH/ZbiGEBdn0wEeBrwH1WQq3/WHO8zH/8RCPXegH3qCKi4QHR4pDfBflmVsczEWkQ6NG7FMSWFcG19viUpnZ7vA4etiIX86dNjXLhtt9SKWoLgvAekKs9wBptnSxLrAksxXPbwaW3lrpXNl1vXQjI/tobVvrTwSdyt6oolqpXxFV3w6OlXEwJsTgs0yRKcyhelpUDEtiY4wMy/dMgjjNxLWUXKx4vFzZsPY5pWslZABD12S8oSGPiA+fMQ8hZHvpUQ4lr5TEz12rivbLx3LL+wBDqbfAS320eMAyoq3d+eiQkQA7j9HHhvVA9HKlgSMAFtOVCu3dMCqFFFsgTvTUDt15FmP1xHl6rDqFhM6tW2O1ivxH7bdeogIyZfmjOKB51fsGci9Hni1YUWJ/kXSr4wr/JusvcvurrKHhNz99b1vtxzb7rO9T41esYqr4H4RcnFVVA6gCzTIkblQGgxaXpgNIzCw8NdHWROQOJSS14sgo05HTizgApZ2UvsQLfqcphMIpDBnJmKRmwuLLnE2/qTCBc2EDfGxZVlZVsY1v69lZZ1ZD+XrnVW7emUh1atw1y1kUBCXZAix7rJgBfx2BJ22l1INt0rMUwJJlfZfnrxscZiL5Td2XsNz8Vh+L9OkpTQlGsrZUkrcSW4dpHPK1E4wI60MnPB0GRuRomp01dWmXPKirEEGYcptwhsXgZDqs66V7+ffa2gS1cEXPi3ySfjSvAFqDkhJhPfpGn78nawv+LBaW8p8OLT4qglKfxXrA1R1cy3g8US3RyBBgcB2+HL0PXV0L1NveSjTrBdMw4pbOJ/9nina0knO3h6d8swJGmqWHFPW0gLaqW0N+THs5ROtbar0iubW/gzLUvrdeL3zHl0DwwN3dlcW4XbOFM65vfCCPXVvMfuZKczjOgbczhOkxJ+3nvewQiIn/G/avPW3I9NnPC4sBPIXZ3uN6SyQ2Bl5c+MIMq5yAsFzdVpF61w3G+MBGs9Ec+aLucxO8I3ZuuTttYOMRD8XJzhnbJt/Vu0jfYvDVve+zlrLXqDV1Yo00zy1Jr6Avlo2V8VnvyPshVbYDanUwLofQYXyfszYJW4cgPUW0+Uj8vIoZBkSlEutxneYUdTZQu49MoW4kGEpmIcJ0B43gP/qcGJm4pgIxsNx4YQVFkAObw7SYUa+S4teYaXM8tkwJXkZNuSMOmwyED5jJt+tdtPR1jZlhf6Mzlhl1TmnIjlory1dGLom5lzdMBMB9t7v8uUwfAdD7MLww5P+Kykdcd5Yr9zl8ccG3HShMo1tPovzwvzMLZ7fqjHCnsSluNTU5pcArcsmXbEjaxRbfiE0vDf0V+j4wfUo0JmPZP3ffwnKJotOlxeTIAF61XkX4gKE7wcxC+ny9Zw9XFujJ6GK4tC92Edg+R/WGLARvy6uIaDr9fqFS8Te1pMrdsLTTjHUCiU4q+6TrHgeiVsH2zvPa8e8kot//fnL9e93f7n0m0/erX955fuN73c/Ov/Lx7+5/O48fv7qHw8vPP7o0fmLsK3vPZVbUxvfBloDp/DwUvYYUabipwwMvud7DEHbEf3m5mhxOJ4VvjXckUghIMr7ehxm3aSmbuGVhAFjiBqn/hM4bWjKTIZWEcb1MdYH+157o3WtIKM5KLgoP78vrzze1ie5tS9nb3U5dLMjGMce5Ku9dUtgbsFIbYooeoC1OwBMAk/sLSK+mwdbKNT4t6i+vsUgmBcdpPdCTXfHarDRFZCJyh7i9yPoRiz4Cd/otz7qlxAU56u9q4Rk2TuyAQEukt0F9aWk3vkAPIRaV0RI0Nx9OYPkGnZEBfP9EdobYV/aJqGmQ+fEYy7WL/51F9aRvaPvN/YPv794EbS5m280DYCOdsF/orv/8M3wUECFKAvfH04ZgQoP38gRSB3wwXkkoZ74MCe0gGbrgwvPdk5etJiab+7e++7u44SB5E3neoH9v+1h7UDtwQJ94h6i+ha3QzGBwwvJ2GCFOwMhk7nxlLwsshdYGiKG+7z7N8eftD6YJtC3muav9qawY94XJ/a5/fxL4pnpPRkY1h5G/xtsxWRlNZgFG76dnjPx+SsYT5kt7jASMOOdFXZ/PJwVOPNREAe2NLysescU70oznasS+owfO+xRgmXZqwsCxLxA19YOMCsdMDrILGSisb0F8AqcYeETKMIeDn+ZMVq+Cee0yDZeK6OGzsmH9hzr+ePhEwF7AVWDOSNQAmLeCwBKQcxARpoColW8wxZRswaEPf+mrF2I/q4SCOfnpn5x4sfRye3aVQbSDdhTgavMKHZskOhEbKfxsPrJ7DRQjs21CMllbsI+p6gbHh6q5d2vC8K5dhYSSOG/8KFMpVNV/rjKG5Tru5233/r2KtsALy5gIi74zjsVNW3cAkKHJZQC9yzTsewcITvGkfdcfit6ITpoOTiDqneL7HrPmWUexKCOOIJxFJGxDP5DHfPEdVwbp1sQ4Oql6LQrpzSuxkARht/EUE8Qddx/cLhq1NNYefgOR1Xk4GjFMyprUVkFnJjcndEVCQ0oqTrxg3csqSseMYJpZjfl7wnW28itNi9C5a3ysO0EsxGSflIgNFipj3JyoT/lWUTt0SU40LMNfwzn/QnMy7+zDF+2c1gD9rPNPDa0/YFN8lY6tRBMAgguoeAmO3s5UZV7gqVv392r9x98fW/78Xf3tr7Z3CJDeSewlBMFiZGFkDTswJy8cj1HC3w1k+mgguyjUiaB1XPhFs0LyHs5m7Vjpc9g5MQlj5Y9zW42fUdxlbXNYXZvZuGgJic8HhblOisuWi5aM1eSstZisorsKCmB48216bKyNlH+YyZV4kQBZB6Go7YJyUomfoBDqscFDdbMVEccZwmyitoNKNhzO1iQZy9rRtj5dHY7ls8XgUSJM9WWcUUWmD4E8wzL2MJQI9mgPqmgPoEC6K8CusfyUgozVe6IK7KpnaEfFXNUx4wKUf0xu/sjPeNqIXs41U1vZDWbYRR5p14DEwtQagCLngAEVL2K0xjHQQ2ycAxOdf9FJgpLl84FlQvMfGI2g6iQCDZYD9BSdU2AeOoSo8UDKik64O6faze5RLgIX8J+LiWOAV4ZP2U4R6w+e7oRJFtmsnM7z4X9yIhaqFZPgNBn4D5T7cjqA17WzvB0R7YSkDvl/LunqbADe8ff4TQGZO/Z4WV9pgvKbN2VyX75TT67sdKgM8uKF3fewYN3YMfmFz8YeV/K9OMNvuuMbP0ZvH0FuHW6my+WYcaxd1R3mMmpAwNUtoLIJ1TVDh3bI8XMKYkb5lIGEcCcWYOAspyJcEYv1czgenHQQEi50nUjD759k4fcfhYl0UTlUhuDPXX/qfTwK8dC2EcretqIqrN9q19xy/kTaiGEhLJOmfzB30KbULUd817SjkXp3E3L00SNhxKRGf68sCPW4TVnrjElmbYM3FB8JAasCpUeW4nZvMVulnYzOTpZ4xfVMYpAoLmYNbivPgc/1/kgjNAnQ84ufVmNaZbqEdDc1gMHFtWHaxIeoMsfchGFk7rzgxXKsGI1t/ZEksp+CLqh0DLrgHtH+8BY3v37WgWe4Vrlle2jtkT36WFsJXISa+U4vCuuf56RUnIZFEUlq3nkmeudy9ez8dD68AwmzrCGWr2Ycc2EfnV5xOrWLIf7oWXTi2TOs+nT1YJgALLLp5oMkbgB1cJk2KVK/2dqSuNjj4oxNXHaCIBimXm0Vxk9I0N0O+IDFLssxe8nF7Q6PNUqFzrs9m1zbriP5GkxtDVNkDtzYnX019bhm2O38HR5sO1cliO6fbi9B57Wz8oMMoWnUzUPQzhJOJlQwKTjbmKOoro+JyHCzJHMDUhQpLskt8KFGu7rVuOXxvVO6/GymOV4T7GaCk3TdgQVi90UGW39GHsO0XhqZWxfI3ZP/2aGSaqOTg7EZnlHbSP4BQZvnn4XWZl+oa+MCx8jdo/8kP5LKsc5OXAOt8kT64PdbJS7x0pStZSCeqANxOL14ZH0vEv3TTIRHg4QGZFaOTg8X0xFoOlozyn5DLmkF4eHPxGOfycYLWN5UQqu8PvHzDQpFYVQe3EDm0UTv4yXlcnzpeHTQ7uoQFXrd2k+eka6PkGz0DVLBCArRCanBaF3IGUzn3sO/2wrQjHtX9dhxyFnkmBXVnS7M+lBkAr7LB2d4zSvCoYMelBil3w93ZV+xt8vrk4W8MIMKURXcKjsj7yAjZvCUQMPg3vEHUnzuAjbuqVZOkuPP5jrclAsusLbW7toabP1LJtv3OmwMLeFZBW39D7KGLX4m0h80m3e9NwnR84sQWSKD8lWMwFA6wzyVIOQ5Cav4Ahv9p6AhpuLhdVhrg/6oNjAvBzsY8mwD4gIkz060zuvZbabs1iIduSDI5s3gc80nQ5wxe1uB3wLWMVZQGgkHKM42HDcpSaNLwqXaRi42P4yVufen14dtUsG+Q+hx6BfV2LDNspqf6WT3ugBaK9PXtm/Tg+K06CRBl5Uk5033IKLWR4Xr892wOZS90apcu+bl8LooJArYmzQ0mzXC/8F95RbLVGjKsZg1TbsqC4DTBcMZS46qXYbcZfvd8NphAHPzb5qZ6FpVti8i9aWV9HAomsni3fDOCtwnrSqKSZTEtfWVJ0+Fz1U1vPDHaohINZ5XdhfRT8GNbnX5w40+ZschFIdE+7atWUjnFbjKeZdUHo52wktjflnI7lFQ0oHImHuEYqhOwl0sASOtJuaoEwEoENlDO3+eefEEiV8mCqkKM4ogR94LUiJRc7zf4DnfO/LrlCgRgej5sYftZe3mbqi8/oUHa3feBc8FkpN+98QJlR6zmm4G24RNAncTds9HGfMvoBl0w/wou/8z8YYXKIZPnZf9w6+1FhamFFokV9b60BdjDMUGAz3xjtllgQvFYN25ZFvtZ4NQWtPgP5Jexz2e1fiXWMM8hV7bT1w+pkzO1tt8G84lSCAUpzCgiRmD9uOzqqtApyuUrFP9VDr79rFxzlihS+peAMTCE4XKtFXr+Aog0YzGZ0aiXXzFgQyYXo5g3jt3BdenTyB7z1Y0MQDVdLDx7w4Hj89evvq9SHlQrcCrMMRDjeMPY8U9Q/ub157/KfNrQcIKUJRmAb59Nbd65t/fvzNphJPmnDxX1DuuUHq/tWt7XjpgRB6/cLfX9+hbW33AT3Hx+xG0jRbbqMM2mcfuTFa4D5/CPPE/uwAQuxRBvbzh6fBcPbOnlm4P/9q6fn8wZDgcI0+GEkdcWQZ0FEiIjxsRPkW4ZaJVP8RMWEAaBYcRVBpe3hljJmyusopWP84Mld2SwW7zh7udkVxrhP14/Knn0GfZIlwPfXjxu4+7MpQIP649ze8O4Z79h6ru2TeLQUQipvZPI08aSTHgnnClYmHwt4DrTcWRo8wOHXckufYeFtqHNoTCA4+pgooi70uHJ5f/ZK7R2kjXu4jtAUXCJbdc0WxFbtEI6+BT6q60fQXhrUsBalhLWsjxtvfd3t3msNg6JhENsaS6kB3VeESlQi3Yzrvc093f/r34wum1/2dnVY6pBp8EuAtSrPv+nEMA6CJvDtgdLM0jS9y+d5CNCKuEvuIs87cqcoypAc0z7w4ZJPtGX0aBaV06nCHdYD3FbPWhpodNMluZxoQDK6Ny4N/stU2sHCGs20z2WNqUS+Jd65BRFCInyVDbQsqZn5ZNh7bzNUEWIchICzr3e6hU1BuQWUo0ZeoRr1WbTUVM7V6Jpo5gSK3av1ITUQiyPGPDZSC4Lm7nk6b3x+grxFthsiSDIa086FnpUUltEUjRtHmo9SCWGYXPJ6PClT+ZXFrDuHUAYBLp8kxGeiMRjYnMVsCXskAo7oeiozMS7e1ef8eaLgiqi59Glr6O1f//Pj2vZs3N6/j8WUIfaLQ+CypeJJDC/Fcx1JBAwRh7/CIYXJylmhbc/94wwrQrqw/TI7UG31iptcXstnFcwAuyN8TIeiPH9//dmvz8WPElGeEn8eVMUSdKhsoSF/B7giOPYDGpMBUJmmcWd3fVOyFDZJU4Ed4hEDFs/fsGefPAta99Vd7R4o3l7VnpgfkJr0HKk//UqI0KgLNxWTbD1xQ5iMERzVL7T/ZwOWze/hSEFXn1z8BaX99+EB3hhP30kw1AmgreC5Ib6SZLUxOCPM39B/pq35ja/PB14/vbN65t/UXuSBdsVRp+At6aBPIPfT/K3bCfPUN4ghqMFl3JSy4w/7hCyKQ4I0S1pwcwAlLc89z4XO6o5zseIcGii8V7yAuGy9TDo6O25hUPdsgvLWFjO2C5q7Z075kH1nZvtJ14SYLKC92uAvsO3+oshmXiJQWEB+nNSDOqf8aD6wMJp3OCPobDl4QPfvKyjf8697RTegvoWiYfIz+vN55Ci/JkqG/iYrp9eA66cw6GmmjeZxaU54m9jj2ZfFXi5yqIPKp2WtyS9plXd8Vv8sEt5O6AeMVwIUQxR7hHvLBVaUt51I8CEeCjfLMpFG/MPsxZ1KconXo970DXRs9Tm15k8KSQiMwRy+bDN8IdTc3plfAzHj6muSkGhXERMxOgDsjup+31VwWxGhCLAd3mC+ks4tpJ0iFgfc5DnzchTeBYhj5LgaVrMAxbY7Prf/ql66ICV9QsiCG4jzFCC+ZF3qjnbIIMI2rbld421E9sKME/z9kP3+IbPfw4BD3LqJ6cPjkEHoMussd77zpT7wm4NoRbv91fdEndWxGV2M7uZ/71e4SdJ5i+GlStRuZf0nLR7NzFNMEgAUS42OiF+bblCR51GoL0kM3GIBFTfVkQ9j+sagk/KJzuGVsDBPEL838FBalTGIt6FTNoql0wvAzmHysd+ILfCY8Zoou6iBONZcWVI0ipPWidiGDXgTDzdDD4TIM1s6m3ehG19Bwv4LZktdbIc6W7rT/x963bVd1ZFm+51dISvewlGlE2djuGmSOZgiQscoyoiXR7mrZCQIdjDqFDqWLMcmgvr3mXLdYcdlHwqbqqR5sdPaOHfdYsa5z1U8r5DKvTfeXk3PVqpU45HYo5VLUxfDvyqK03V4v0bpatY+/NK63gdBnuwPqLBOI4sfSCjSusb/VVSHSTsVpiJIoPuvcwF3RqdqsOjGbJYvUDGw6VQGuK300jWXH9ISDF6ThvRk85V/iDa8wx3yIu98ctWzv5LS0g2tOZmWkvqQ5oif7mEpzHNUpKnyx/NbATf7FK1gQGsoc2hMLI9ZfqluWP9chMAgXEVF7TszLvB8e0RHM5z2fdNyN6lRZgVeoQpWVUamDa1dUL0zCYbd5upmtlWqrVfvgWv4n01SxZM+QyCL7++5bn5fMPPp5sPUrpyI8D/4+m0l6DlifmX+C12hqQJ+urdP5y1xjS6LuEgqpxl4ZhLie9FN1e5KllvhJjR8s80ovDvtBzBzdPvkYJXzGcjk2zEsQA51o89IfY5MUlI3qNodgJpMjEzMg6EyK2bIrdkFVm144Ad8rVY+nGUflAyt20W9wlgEm12ve2RK0IjbmQ2495t8lJjO9NcWDj07+rJnGavw8meOCn53OL39+ub60pfIStQOQewHZJEU0DSVsI/liX9y59pKfMy2cbeIk5UWmuWOxAVkB/w0oO625OidwnZ1Deyj6t3T3mHePAOxKZwaXUAq9kATFFJrA1EgABq97y5dc84Y2JmEP2/ElB0SQuUTiFL1BCucAi2X36RiYu3LghHRr/fUlmCavpmCoFGll2WcKGiRmKygGmPJZdIr5L3TmRDjHhQBNMPMlyEOhkGbVzD2xmbq6L4OBPVLu6boDg0aylSuKL0yUbtse1t2sByypPlHcJkdMumWv8kkvYRwtwXDKRrIHxRC8hociiU2sbatStcbW6EQuOOu+c72zFPbkI6sm5lpH6qgZsenC+35qgxWlisP2lONVuJpxVybOtu04gysxelbbArXzsQJcWn9b34DARSIxIuTEgu0pyZG9MtvSgPD5HFku/1dRZpWJt1qhM06c7I1OZZO+rRbGJDjvsCdp8nshKXRQBPrt2fkteoIztxpd6nQi67FUIEoxFEnZ+T0da+IRabOAqXw/kCSmLyNo52aQuS7PYNigjqTmMj6QuziHCALdcF7elLfjyr33+PTwFzylO7FY7N26jkwwXEjC0xe7xW/jVDDN5HrPCc/Kw7KQHbks/TGoBmU10nNPq49lg4EPCkvVBNF/moYdmxDKhBAKK06kYSoxWYdnKvv7Rb3De5kGBKkferLnhIiV4FJ1LCN9crcxyfKgPLxKVh6Shi2gubsPwTRhJV3jiSsfbxHXYTd1f5EOYM1EX6CYTlq6bECYhwUSrNCNWt/Wy37qfViScP61uqObMtqlEVnK2pRE91RPI6HcOproKBzcoZGkyr4XLQ4sboM4LhIFKve9LrC9urPeEHRcm6lX9NXRFo0/6PgWjy/FFrc/vWoFwrG/78Tb+Fa1tI/sZxISqGTK+0q7Qmg1o80Qan1gUVsroTslAfuGEJ2yF7NyhrQtecOPtNmFcubxu7ZxQgcZ1X4A6RopRrxCWxLbS5BjBVkZzhHCX7cLqGSvjLXvVj4Lf1n6y1KSFsIY2gq5ZSNrPEGrp2jGXEyltfKr8IOqRasIpnvay8mg/k/KFC5poMzWyidR9nSyXTC2YCIdlWD1Nruu14TQZ4aQ36JfonJLbze70BhTkBQ9Zs5XjeUio38XRIKJY3O1A4Nfq1923gv86Oz8pheglWRRcoAbUBCDAey9I/5xcvysq5wPc43iZIHhepS41bOze39z1xwgeB3SFCaaO/5xQzCr1V3C8aoZwC5/5JfUaokHxv4OTDOAeLiHP9ytQusyf4p7Ow/3N7YeSrAw/EdnqAk1yr83Su/Qmv4gHIX9JWgKDHrGy2PmJSalh0PHDRyA58jaZl34bvPR/pNvdrYxLDauN06uWou9QhYYiwxVxEXtpZznL8GO6U9Dk1VFkmU9skTPxJQztsEA5ugS8wMYbMkn36RKKuxfVaXCgV+nSp3zrh7tJt2rmjE81RZ2255Awa6l3tPPjFVozV6F/spVaB9XNcJOf6xDi6t/XMwfI3PR2T0sy+paqRLb9Ycw+cvocpYaIiOXX+7DRa+ZlGStKnKF51fBZLmBWLZPFIsFMSaT6TAGB2p78/4DnITiPvSFOQhtY7v6VjbdeOU/dO875Afp36///A/f8t9u3vtu7/H3XkiDqwAgWSzV2sjdf93fpBX7C8KCliwbp/RMsEvCdDE5U5fZ6j8MY3ZS71/gZos7gLsLNa5A79wD43YzecKAJihn7aJe7ebXaKgpSwd5cgBYZmpm9fLRbBykMryqfOgZuk3KFZG0nUoGEbApmEmOT+EmyqhayUFYVg1ttjZtUk6s3vHrPdy7a+6rVAzapEFffwmLlwafaRPGpmtrB7FpUL3OHspW/iYxrJJog+J+ySpQ5weo/Vi1nNgYywcSLmZXY3PoGfJTCg6gQpUpIpYMFJtVWc1iICKEvje/7OIaYBSs6m10xe+M/NZoWXYUr167FJZCIqv3/MRcK5nFA9uveq0P616K+j8R8Gre4KLiSwBvdUUPHdDwzlfeM3B5vRKud9BdgdgCsHrlkiVrJtXC+eO4je0xvm0OnZP4UoGtQFuBPu4rcAIv7NXABcoIDebtxfHPkJJbv0Ex3Mdb2fCA6yobniIqoicAPRM1ZNhTC5iUmsyj3lz6yEjLUcFIKjIgu69rsSIcVcwx8ajUQ+p89i+gxKvaKJe5tHoXHpmzQyblC69AMrSKcISohYg7NJyZmsINdUh0DhcTlgZ90C/Y+xx5TosNK9z3mhZbB74zSJQ4gpabvceXCGf8FQ+Hzy5/hgGXXN9sMqQRMkCeOgzqviEcnI7mGykt4ozKDiCZACkQ/7b2NpLZl/zJUvKOe6urL5hrJ+RNY7TWEjkTHaO+FBZMczgHyOr3GOk+o+wU4lWr077yEGvuEYlS9JcTjgvU4mivs2oz4x+UidJFn7r1zDO7JD6JGTL4ydRnbDpQ0wsJtsRqepilpFppR8OnTZTa4Po22cmGMoLX/pDQK4+vKqxZybhokUFq7P8N8VxQQ1vtWO2I0FLo/UCAFwT/SK9ocXU+M/Kzj7rKK1W8Q51My07q+aZrAPE3OPlaW/FvfAf8h97BUUtdx7kx+m+EE2JRcCve5yLRT7hdK9NyeRpsy91LWMfPpNHVUh9JdeF9lPgxtZyxNInNGThKO4ZBhNFBVq7lS0O/04xvxlj/y85d53xJrFwGXzP2V0ANt0gyLPZjS4Gk/UdRr/5zBnlS8ikJPyPzITXzljMrNn1JCuPzJSfT/hIpIofkyVnzVGviooY9/YbxrPo3IIWcVoX/mjTb4mxAGSGiz4HWaGG+VrFng9ZtB9ImAAVsprh68an4Rh0fvV+m5xMeKEZSdCFDYaCgTv4jRAQc/2pIfQh1sd6Ji5uoptR3mfmHb1tQiwOVoYqcte7pH/MDC+Jg8ExMHnZPTKWQMgmQ0aRzHM4ZEGCwruWCv/m3fDndXj342+2f/rx229BHtJyguaaVlns8L3QKAfD7l0MOAJ1qBjJWw9krSjE3/wZQ2dWDH48Ob7z46d0/A2MWv5cOfnyzjK78ae322h1264/4ged/BC4t/ohRrt1Zu/PJzeSbrVmx6E4huSp4mhbsPKCQKO8Dha+AsVG4x6lghyWITzqZZsN2v5awCwp6NbE8ROSeZenpjme9E8UCbv7gWP2ETCuvdXP4zctftmJlppYxdI1ClNepCt1kngClXFiRsxBtyGa3025kXba8vuwa5h8guUc6RSvL7sBe11AOw+2l3a0H3yZgUYl6j6qotbeTpS8inUod/8qBwMuQ2c3u2LDqSPEuQras8+0ljYdYzZmrIu7Y4mmDBi0vl4NUoQlN49Owo0ieW7R3e5v7+1sPH2iqUL9JQc9PjuEZ9Rb2G/6ARloyg8aJ0mp2gMnYh3Abo28luKRtzhmDiaJdxZuv2eGXGsyrPKDH90ncEPx6a+YuxXgblzcM47Ym3RKo4RhspLJGe6cPrDjPmhUzdii4SdtEJLJrhSA2nLJd2wy+WvW6K0QcCBQ+T0PWmdb2fSsRXjrKw0xMdsv6+as46tGPknOcJUdxnnUaIV+IfGh5S999K3evF14cuu+R+IBhMjJneqJpXNEhf6i4okVEmJQQJgSExk3RsSERoGQbMjaZ75yyubpdkvDd87ZIey3AJuvsFXXyIodV0hyCkpEG0+pTLCY4udIhkfiZqFLfonc2aZWNSivkveVfsabcjNQ5yYgHz108gL0imuJyRZZQwFrMn+LpIm83+wL7RT7Q9bM5gyoxuZ1mBtkPRBCgEd2jYeb055tuVvOQH/05GcqDv09xdNXRMeUrVy8PnmpJwWgsQmU2TJ+y+vIrR7BIIIlmFglHd4Z0WBPyb3p++PrYjth3l7geTmEhPs99LKksxewRj9V2IXloKiP8hqsYxHmd/nCvEfQraMGmOuDf8KajnsExghnmcglDiWPM4Vv+LzznDc8bZDd7yVGDH87VxvKEWsOJmWBtilHvkZqyyKOuHvjYZceu3POvmF0jZsudC+0ZwxJNzWAiVafWidZ5mCdUVrXDSDty8uxRlkCRhlgbHLwH46hWpPaUO5pfPrs41xYHBLtti/aa5lmNfWwrSQCFVDFwavLd4bKk3x2UhPnEq9JdCXslJ6j44XYDb9yeS8mqcSuWXRDOZs8uQVHJJvZ32kA3tLxcFiO6XabWqhPvftPUiFZGVCLtjAvrUy08xI4jVayI0MF8lAEg3h7iEupSvMTVOa/xO3elXbc3JfBXfNAvPMcLHviMyIETl1WDoBQEKMdYrrw5bIf7TNpfDRyNu/ba23ppPMN07RmAk2snoLGNLy/nyK/rHcS6anEHzjYnXT/ftMzsE1vPD4GzJq3Xlp2yJuKL3QJ8wMnbumO+BQrGq/MVXZeJ/vYMLjbk2o9md99u85c5NijEfUSPiLa8t6b1PlBXniUGIplKd3jKjFSzxj8tWSYx8WmWrcLYcXF8YsShuE3hvtM/qZwG0UaWBdBjS0xsKRhIyMnMSqVasyU2/mV+iUOkkQ62NiTnzxg685IQ5hIvinXQPSrfJk/ooa+K1TkOd3KPu9ilIxqbZjKR1qFLdXfPph1iwBDhSaeu9NrLFj2Yh/388AVQl62ER++FU11EREUJR9+oo6OjJg2588+nAb4aJWFUr3FUNS/t+bmVmbaH0aInCAZv7c06VbDZD/OaHvZmZ/puuNOtSi3JFo2zA9qE3C4ei6HHtteJWks4StFby8zYpYATWsTLfMDCr6fiZZjuPW1/BPJjuzKAT1xC1pd+4NMIDDJeRXW3+MHEyiTIeqoUF0ECxhAdROdTAiAIOEvF1JD+u/kkAlQ9+qzd8Dwd8PzZwCZnzbh68X/NxytdauhZ5mD6bW9H+EMi+/THMLrPNuM73EqDQL/FR8h6kigjR+M/+xC+9qQN71nZvu2J84ltFl+Xwnvmx6WR7HS5OVthdNnb39h/vFe5GoQfX0Ni9OIQAkg9xujqWXQjOrc1IF5pU+R9UEyObBSmYOlq0bRXdYlTvdfDI90Yalmr2j6bF9av0T3LzBdQuI6ENbpAwpcaCv6tvZ2s4++D80z2rgxmDg4KtTCPj24AObf6ht6/mrvoD8ZDtZsDMhyI43stzgBra8Zjf/9ABbPM2zcbW9vsOycu99C9Rmxj5fkVG3vnnxLTa6kCQ69AzDgjhfDaRtPpHPg8qEE99yWQU52SdQdtiptZzMc413w1H6NT0B6iiuZUHGDZkKsfvvGhiTdb+3gjV3ag3tNKPc5vHsPx7lSSlrmjFQxuTwqAMRb069mX5gq1g1eAdbiLw03IbX26+XB/d4suFfCn2LDXCdSjfs3aCQRiL9Hz7e29J48f7m9tP9l5uFk+R+Ul5Zn3sYYGtru8yn5G/CVxGJY/xDG9/yDZByI+m2rEESBzH6+bwZMZrwEVLvNtOyJUBcJ87a+/I4RUg7pcooq5/PMzxtBNZfWV+nhZg7yYzsoxoM8PZJsBAshBcrQAjtbXa0v/wwqZ8iz5glh+erURhe1V9y9xNZ5Bb1ZJR24pq5KRR8ehQ7f5h9f+YFMQeSgmaU7j6HmeJenAwIiSyI/l0++g7EWdlapKQN3tZscRloa8Zo4RZ6koYK0R5RcLpM7ByjGIL/NOSBpz+OHzXwBvinMU/9TjhmXegqLAEu63cc5szTWRJpnK8U37Vf0HdK9pX2dHqFRCDmLBVvOGlCwEWOzmLTecvspmSl0630zZq4Fl4YsXamPlwlNvXH062ug8h77piDauX0R+BNH7a2M4hve1oxONod/eEsqyinzCu9Zola19M3wlWzREM3j8fDJ/dniycXIMk7unM6qe6dIf8ocuvfzJlrCgYfaSon1jYegYNySK++pFCBmI44mHpV7fps1YCiy1tpU/9uzX6ZF3q9qjMgbvF27v9JIpP+Q1YSI47grp2TrsfiWls43D/zRIZtKUewfa5zEvpNulCYHrlArxl9LAA/5FCFwWpUGkc6xbeFeMLhe57zfk1zBpumUGypR6EAfGa3t4+QHUMozHkbnIQS2NWl+VKIgSYHyLsxLkLzv7SYp5GVC9MubdzlI8c0Bd/15yQIuXqT+8EJ2epwvVXoUviFd9pyTDz8yD5ch/PkNsiF8KN4eMhBhoP6dKVRONkmmwc29u+SmBi+UzMHoxneyAm7jQHvT25fwNYk0wFryBUEUtHtOa5AwftzZk/9ccSHNkEC2KOrQgHlmemNqDxfNPUGb8WTPCW2BBtw45/xd84cC2AV1Fk2svalWuC+4dbwoOd7cQVfwadlTc4aHKvDwDcIaXSUVKz1Kz+AHmeJg8AwmnwPN2l4hU//TlxcXr2zdvfvIO0YYXj+hVA1seM01sVanKnyNo7RTxPme/cAPV08D8X7YjaY/HLrtFyGHjPKSnKoSU3voRl5R2pwpEvuqe7qNoBnlRroLgdviHYeRJuIJ4zpw9ZISlMUXiZxRla/OzvC+m5wkOXHzxUsjPhv2eNJ+leQvOeBLupgm6lffxFeHJ/e8KaU6tjltCHLIpsUWdGPgPtLZ8GmsrjZJAnNMizVkUrZKD1Ip+SJBr8RYgMjjRmuvL9GqGFaF2PMvZTooPl52TE1MhHZ8/FMfR9kZBrDL+OKIxxM6lEopamxTGzi5m2QbcIOukmRJzMWuk80/fKH3KGE8vuf6LA51+pg8JEp6tyPIUN1cCTGhzmrvSzi0KJj++JndHeEkL4SfCChFm1GHGE/nymebjxFM44NYObp2xXQ3EEsO2cXIyf4M5NgToPJOcGgeGxh4gV697ztclfzPSkRhoOZy1772cM0TZLaScSkEYQcB6JAhTjbnyk6Lv1T9pP0bCXejvD/8uhRFzQOcOQtJieT9170VJyik+fOvmwW0pisRUHnp0XHdwlBJPJ+M9faLlWR5S2SBWxyjpIDFiZ7+KlvTwhDclgksU3do+Aq6a/MHtX9DVm83X3NqagencyUcGp7lu+58KLTLB4VPaQWSntT3w0M9iQQGmE88uZxuxM7zOYORWsOn+hB8BR/I1tlpvKDH3EwWEkSSa+jm6+5weG1xgzDLyLp++1XzK5nlAamBfoB3CSDIpiuvAEAePzR1mFUtWNj9jjmIBrWGrNSnQFZdcYdKlFOwy2BF562BbAkydhLM5jM6yjQ6jYCB90GlMMVbSUzqueNOoRYymnHC4lepTqRGxLXGWm01dE0LF37wSw8FEfKGEMvu9RZ4Gfl0YtepxL+lv1YkZmE3y+uBm5mEP8XihYwNdGRa3AJE/6USKjkHarLVsCUB/dC2ET3EKXjEPg4WqONcpt25IZCKu4zABHqu9aEuqs3Rt2xKMHcYMK0tbtns6w/mbLkxlJf87C1yDC6duN65AaKHjohYpznTOpaRpOcRrOSsq3YPGuESH8RYjgQDAHtNlSAApQBSYePkZDvshIFXh8ah0x7OBau6k0yOipcHPEMAV5rdotiYj3o0M1d5lursbUut88FAf1eCMdlQg3Cv1yFcEoKYkalfGHglhtmbfbGVFCVJ0JZqzouE2+EfWQYkwZ5KxokrgPSKFBUGdJgFpfIKwGQRoyKCJkF2DegmpGjIqMUztWJDEZfmtzeCnzouW5l4Lylz1Kypb9HVNSq9FP0O3750fUk7PLDRBN/PxEQ6WOkae1WaBZSmTb26tq+qF/5r0So+5Xurrb0SwAgyTV01+4DwaW1sneeLnr/EzMkytGToebQqnxx0mM9ELkVNuW5a0249Ralxk/56bUv6igEnRT1LD255Sp++S6Ag/1f6WHoRzVMGKqAJgjAAVbPL//XgTaokuKYW/sMAY/ywFlnuJ7a3vt/ZpDeHUPyPA9u2lr7/66tbXFEr9Hto6lauNpBCKDLHvh4rwFn8hAQOcAW4vfcUf4pWPNEqijPhCSkv4PF2XsL+3TlVXwZrkZXFn9xpUJSBw3yh16/N/+p9fOGzG3ub2N0/2Nnf/z9a9zdT5QqtZB+otCtMvZrfUPCJ/Oo6DDU2sYIYhsFCDJ8btg+2Nu5vbfg3sz2GyC0/99l3MmBWSv//AhVUhnGzZzgu2bJ8w8uRUINc0n4w9fv/vuHzkBc9uHbayI7WsGo9HsbDKVd5UTHZDi3qcxr+rU3rs7+aDooTQJYWKcU8WOs9XCA8xSJhZBYpbNsURLyljPMw33p9mzam5p0rsBBZK/3WqIHOvrWFerMH3KvrEx6pSaTvBTS3lS0dzKXo6FBaBr14d/rpbdwJr1uKcCOv5XEyOxRufkWzq6axV55H5lMTu4J9VZhXXs0nwgZvFC6JbfNjQuuRqr0lvc53pshZ1ZukbIjCxAMiFhkRhloyvLiDXVpTRfPRGucvkJY2tPqiyzSf1lJRIsRmFmy3aXg46VKT7OsGVComMlclZ0bH9+dxTZ5UB6WbFJga/BcWKeu8wPAmcpXgmI5ZaWKhKKaVu3FXNVEFDfKx1UxPO2ex+DotQRODfayNIDeiovGVKy8OllmJ6aqqxUJEh7wSbVldV4hVUuXH37Q7vLfu8cQevJeE295MZSsDI0iUq8hxINyG5xnBCweVtuVwyoiEFp9q2U3nDg+GMf40VWIu4siLCqLuU0KG625yixwiHT8ENMAj4oKGvEXw13Tg2+ToSv+d0e+unIZBkpko3uTnuyxhcA6PVVc9XzNc4s1ja0mCNdUWtq5wLnxesrL4rh7Ows0lKFE6Q2rBzs4Km833FGhTilPqYZyMHM+WZ/+HlTBRieZco/0Rxh+C6ecOZnsd2lWkL5I1tPOqYbEUgT4n6aOFRq4Y02XVXPYpGieYuDxGytIzN4xTlM5xdmn2Vo6+57bR1bDOSV2XJahf8jplnMds/Oqaye1SIkf4JFZEeWkfaAWiBanfQftSd4MENnkcslYmEL40TJkuv29EhqqbAKlyfQUp+m8MvrcouALPecka6RFiBsi2dd5HCRcBO59431ML+1WGJmhNwgvRU8Mo4xK9E+dNe9JbRuV5VuxgjMpHfJLhXXtRSYScFmZXUOTYphJTwnC6ycWLhFTMr6duw6ck1MTWQrXEaSCJlFjDLaBLpQuYhgsuy41R+Uy0EeeXwaMUDdJr17+NvNf+0+AwLGRHMjTzaHzRyVVFy9Urv8nswAR9vRjjWKMMAF1+ZB9v/YA1eHltCLea+VgUtk9CBYBWdsOlmYKuFZ2Ab2hSKOJVHknRdmAm/MQADqOekKAKyf62cVPupy3VbtQ6TV8Xiw17FKFR2UGmu9NIbncxonVVyqU27XuIq9npUMBM9gddQa4sa+qmu7j4/1u+rnAS11RvHYl+9CFdB2awqgw0ViWqxCQ0kMoWaC4qGiRrU3skhMbPvSvqqXI3VHs/ojwC4i7AuZYuemmizy+BR+ZSum5EFprKXeoC9jsHZDEqBNJA1aracU7mIDsUCOKjioLGS1kmZyc9TU2X+CqU9myZXp+Y0t5ws0UOrk2FlZzXHw5FTCByLwu+vbVZ1gWUcdcp0kX3KROfq0vOrK82FS9V9T1NHF3Sga39Bjd3ImOg0udRhq9BXH5Yr8aKbTAb32XSWNqkuBVnLMvGa1PUawCI7n4kyHvndKO84hQK9wF2QT1Sl8pQGmlvSVHtqfZWBxU5qgqKZP1wDjesjGyYtRtTwe+YvKU6JTbLGIwQFJXcqpRJ0hJ/0U5jUlQ48WxX+Qs9z9hsbHermoJjAFyJl53VWUS1ORWI5dK7j4q4QFyuK8QHEApyLyOUGwIRxypZjB01iV7WnYhu5JXc8kWkLC2JlSz7zxRl7qRtfwrEXOwCSf05RoZEdGZe8yRpi/sXdjmrEng6b8dN7c0DEA5a6mNvXPSVbOgp6Vv2wSGaZuOVahbYlaE9EIm95fY1RFCBv0iPrN4pvne9zOw8nNIBhDLA8dpBMmiKGdzlWdNI6YxlZSXGUkFW9OIe8ntuMXZAcB/hfuezsoJOGVj4FtkiDBsOLaIGLRsWdHIvzdvbb8nNCk2p90hZd7/Mz3w3q8i6bsaygnJtEHfIyRLgirW7dOnBOfBFqOKGA86MHkfkByVSIe4g4eKS74VPMc61aiTTY2KdMadfveTdP5mTv4ZiyMuWYEs4mL4hpDx7YZCHRSHgOCqa0OXXgahmcLKlzOzHiViBmqQE74eV1x5BhlxF08nRa59IHQOiURF+BVKgD/WzpFkA01LW2AzMMdxBVN+Lw76GVby2tO5bFMxYKchaAiGsBXN6lZxhapY/HB+aUQUcLiXrCV1URqaEulNi//vjlvTY+fxjE1oWocOtLaqwJGXmUBQqIKB98wSEeHYsl2NA8zCq57NAhiqfp8+eFkpRMG5hjeIAAgNcVLktog/t6ejMNnEy6hcQxbVGxikPLnlmsn9roSZc/1Yvk0aXuMpm2t+pFuurL3ItO1cwDoY4q90H5rL+NNN//hGuTORLIsbSkF9k9oTGDoJ6pQy6ajl71Jr6eaBt2JPWiSsotXHsa2ZPooEFvWSQE3RXL/kRoZIAyBg122QnvK/1Ji0MzWNnMHiaGwBvJHCaZS6vrTnNoo3iukssV5SXcZdQw92w6GXED8euGzXConYLXtFgmDfCfAfD+JXIPdMD7fEiznRhxH29vwhiaQLp6ZC78i0Hj++cI7jKZ1T/hfB+sQPkiplYWxd8aaS6/CuQXjk/VmFUkqBVHkCEcIam6aaOZgeHHyqnR46ecXit7rVvFjzXZTZC7QAI6hutI3kb/djlH1HJCivt17/gfoH4d5FcZNFfMOQJ/yPU+vYTpiLlDX8yRnojV8jWrczBVn6mJ6n0emwbs8XQTVqAOnDqaP0eCEpUHyIqplVilaP7kfYmsMfetmHZRX0jyC39RAitrKdJW+v6xBK6hkX5IvhnU0bcFCOW2hB3pPpIOMfr3+cXmv10enqytRseDNbR6GNIV72QK7IX6symv2gJiX7tZnU7dIDa30u93vkUKwHUzdClkzzQogUG1oOighwKr14yjUhAFrm3Bv544/qYwvOHkxo7//d2dR48An3r3MVBUxbVhxUo6YTL/jR827+5t7TenP0H0dWd+//HuQ1S88803Bp3X1jA85AW9W3thN0IKn5gUiD1R55Rg7PQ4uehfEVeVI4QqrRIuyGNSCNEsdTd9sTsbtVEGpro+Co+KrNgS6UQdrviS3Vmn954NPBUuvnBA6aRK25AGtXo/P8pbZJy4shADBMIGyUP0YwX20wwv2sKkkYvsIKYqQMfL9DQIcwNPgmFoRR001FWXEy/YnNaRF9dTfgRDlk9+amyE2j0l7MtCps4kVWRGpM97+gEyIk7s6+I+O3kKfK59836Mia7rSrPssrJN8WI9S/mM+ajvAQNLQ/t6+O7KB68B5OnOcM4ljkyoWqdyUoFFuSKvjIssyLUwqgLD4JjU1EESmBX/fKN+WqWHLM1UmJyRpcnfNqhQzicELuSQv+xhEaHewQu5a40FSWLB1eMLaEOnAiO8yOVg/XoyEGM3G557/AsygClKJsIAEsKcF2jVUJ5wRZxE6+vFRAl4VzF9oEYveT/dcRnQGl5zjvMgBoYFoRQnIIgCCLv2fKVsODKWKLaKTPRqoYlgC77Zeri1960ZMTNMnDhbmjHvGixK0gWOHY0rhqNKX4++70AJAjw6etuCPQk604WDK28ae8Bnmhn/yThMcxJqdwWn4KYweHhpPkYeRX94LgmNnjar4yhIoqrhGgUzEr7lIjA6SpGTQgWOa+x8vDGrqYUxymZAUfPzSrVcQ71eWR03qakOylNGRabt+AUOvzjoemEqYUm0EEovHyYCViqUi+4qKUvoi/NYtm++Eyg0IYRFdM39rHihYp3EZ5UEwwc/SZqHScnVlVvdjpXKTJhjSt7eGHn1HCUmzZqmc+UuR9xeZ56jYxzIbiNUS1TuQ56w/oKCZTN5m/Dg4bLVLMB9AuAV52JheZbxFt1Ip2IwynTVaCbv5P+SATUM+/SwuMRUsJ7LWEyM8+GoG4s6DXaB+dBfC9mZQmTJYCM1mIsCZKyZz4znpEkb5v/Pn9GyfgXXo2JmicQZrchV7HqIWwtWdRR7W4up4QS5iLhM+iSR0KlTCp2RM5tpXhPNspflyjME6ujDtNwTxXdL6WW1i7UXrOVaHOaCKf4v5TFJaw1YEk4qExPBQvvQYwIfR3btBpCIkR4XT5lufQ8YSNe5DRLufXN4LA1XcwU0HUlqcKGnyqoNjNGtynJsRRuYF7PGTwetM0P4hgV1pB0o8B1y32Bj54gxXsaSaWZI+q69axYcqv/eNb9510QA229b8vih6C22/Nngqw3EKujPEhM5CHtmPDCvDzpcn0P3dUKFvWQoTXmu6aCmin06VpETFFXG6c/gp1Z2BQtTndgEt9VyeE3sxMVTpz0GP1yrgVxAugr1q2hNNP1NFgOnhLXGlaROi6OTHKLB5AXvh6JqkEfCEMYO5EXeU1o1NC9yMdi4hucndk1Mjm2wyLJgJcAy6l+mJPIExGQG5M/1I8QgSHZ1HhNc5PVGKSG07jMC/FSZS2mv51hddaksazq2AcUYevPryK/W3kB8NXCTSqi/Ymav4K9hh2/EC17mOg8pMHhSNG9s/gaBm2QXZdAgbZl2JLZ49Kdw4rkyiGLxQLtKoGohsfDlRy8EQ9ymagVg33GE6ULyyTt+Ugd29dTxN94zKRLsjdx8hjAkPjv9MgyE3OqspZ1G3cAGt/hTHQoMks2sJL8DQ8ms4YEC2+j0HFkI4drJCuOE+Ccp77fRQPeGsRKZlITpS8gVUx2c6e0DLzP/kyQrC/1CZLw1GqZHGoOhb5k5fRv4a2kccMaDftRdCN18pKrT3gDfHzsTG1BFhGz+EeOEbs2J4/IKrD0KMK3l/P++OpEXcAog4KmeoDUxso2L6f7wgrEO0ezVXAP1HYbfKHsi39Lk+qOmoq0ptkozzdQzhxgCkdrjabLZjKoTa6fVlNZeK+GDK74vFhOtxK7hToFTTEa6asRaM5UOgbewvGkRvf2oPGefr28EbMEGnhiqH/J20VcFhvMFV1rVECpPN/QXyzdUyKVqslxIbLVWpq+yVVzV/QCiUOuk7OCD1WDX3itJ4FBaiN/ercFQDaDMFz8GVtTRwhjpe7rUg0kBnj2C3PyAGqC9PzWaav4OK3swC2KrvJX4vnWmEa6iEaXQB82BU0gX9gQLrZ2SAH40RSenAHVlIN9aHCxs7u+m6sSRI/XpQK3Em568ksmn0DylGGukvxNXh4g1U2/bOmaf9hKpf4RZalYIORHUI4/B5QbwloMrxruo5StncTjtImxEvGfju5HPR3gV59+S0XDAlFHNosCLYzLKPzSWJNED886OQrWYAHzai5efLf366kRu1qdAi7Ouv7/jFzyjUQu5bS9f53Fq9ILj8z3GoBaKPbg/3YQO5lFWAwpTdAaLRkpdvkTfOlmWtVvUj6vpwa64owA2sVZ52xdaq5ZxKgFAYM+IBEELUlT3GjmsSOCyz0r0g81usEumaIPT7fmjQ5z3s9PObypJSFdTHMPrL5RXUgF8+ifgQgECEhGsh0v3dgAEbbYhukbB3YrMo0b6nALvy8FYvlj/yv2qPA2yvlHnLPHGglVDAMsxiUK8Xq0jdFYBXCCMXcwJLQVRfi4Vq7Px+fP569lSo7BzZ6shpztBZoTGTKjAca5uqAbMFeC47p6fHQN4xqKLGiBIU749pezYqp0lBkecTjOeKt1Ma88wJZxj+oY6NFipJmclmmwyhKEJU9D4LDCHKfKpvkI/QO+TQ2krj2VsPgs9Y6ABabFAMlpYoL9LCdgoyWpt+jLDz+VQttqvmCAh9J9FgAN2UuNWcdU8av4ifpiEOoj/hpFTB4V5qElzz3Q29bF/Hf0h+yKVt1xg8xTci3pHlzyeoCHt7TVI7xm5bfMMaeZEQ2wcJv7EPznocDzeD9IK2vpelSpUBp9y+cpHHW6vqFZ0F9mYeoe2K9ee0oSBcQ13QXOy5TJ9MU8hHcYN2TR43sXQ+g+u7FhaG3m3MqaAK4l1K3uTOWVJBbV236QpP+5SbIA8nWCeMu50elwHu8A7LDyNPMArG4cbp3nAzao6JiCyJ46EFqhagit604xMJ1xRFQPIZnmMLCUYDYb2lF3LywA8hkmbm/0KNdEEuXTAU29Qz0oFoebvIns0pz8OldEKG5Jly7N2aU16A6diXiAVLfSa261vuyqmoX8/PDE58ghBWYrjK/GgVApIBPUBP5ZYzEF4GjY8LofS3Rrdtt8AOnbyQ8zkxdktrmNXBjnWF48KUM38+GIUYslk5FfOQEl8q174Efi8vCxLVlUHDD8pUMWAPwcbAi6GaH1oAblJZmfP3CyWo62yMC9qDa/WmUGDbE5HbZisyi9FObSlv9ozsMIQk6mPaFAFTd4FxI8zKMadCFEURRs7TvR2b0CFXchy4EnC1sbAmOHhzpP0T4Jv6E9UXzWINq92TC1D61Sq1FgkYjMApvwtrmIVt1rZVelClQ1QIuXLXtVvbdcjwxKSGJVwbF3PlHLw/uz0rW4crFDKmgUh5hcwniXBEnMvCcRcG0TPLtkvgf5p6FRJap2A8i0/TRzIK7spQV3DftrRSI+sB31PKSRM96doI8j9NFnTCukr4rADm4oTZ8lBbBHAadvrrmn5K9cODNjknKM9cneLmlGZspQM/w7g4Q1TjrmEGlYwKQIlhapByUjojToiGTwgLpC0GjUGiJWjaEzxlryRy83MCn8o6KXdVS3qLnOZwl8cs1gw4wrP8WX4rSpK6yUjfLxciJojHYxshlDAhBOB1AKtU9K4uDTq7IzpoJKkFBeFXHXaJflRZkZ+kvvaTkkkGh4sTAI50YS659Qwj85bFz6zfNHlqugD/btufBDHN2IYp/i98JXk/KerWpqtc2xg8xnYQoGUj9edk6iKYa2owTMV3rsaWem/kK8rJkQAEEvdFWCn36HagEMa/RZJruIvy+VQJRHhDdHnCSlFDHp48Z1aqHp3qV77epN0hGzWcpjUnWhz7jinE9fTYo69urZ4piau+LyJF91u1g2dWqylLZqf9nILrOzCY+oXU7dKxRqmwIeg+1KDMqj+wcaRrXSUpjnNjRWmfO6t1UgSDf7kgvQeFGMoLuuccxaAMxk6YByC2a+voSw6R8K8SjXh/FCEoSxX32mkNildRqDNRbJB4aD+FlpYoUxiJwTxersCwMi6Y56XV+c9jBjS2bcWGyXNyxNPAONDCcPpNbchQea7ZHecAfE1jBW3q1V4Znk75JWu2IwD+t+QexlXRdK63ZjWv5oS7qjYLQGuKI/RQSYsXBcZVZ4UtxzVX5gJpC7odUXRko4km6bjU3j7xorA1qeP3+NzXHFk9TZ1jUre5aLEE5xJxUG9cTGDaYO9MP3do+2Ne5vf7mzf1zx2FNRX0hQJE4WzUqVV0YdI4yk5UvQXc5pYYUS9v9Kk1SvQjs6eQ6uovzRDif6tpEL/NhPY47OTFU8skrpFqXT1xx/vrP34bvVg48b/O7zxj5/+vLZ6+8c3f1678+P7m/C2llQhP+w9saw5drz4ZOPevc09wSB/snUfh6IiydI6S+1t3tvd3E+FWbIZdCm9+fD+o52th/tPHu9uP9m7xbI+F6XQ7uYDoOjynY66vLm/+c3G4+39iRJ7t6L+vmK87L9yNNvj822s6xnlJsEPksRqKXkTka/1HS0SfU8E6iqV0PGvkNyssMTe/u6/Ptnb39ndeABX5ls2aZisSPaGZsz9ONjR6E15pArhBxtSDxfmwebDzd2NfXThySfvSrnKk8G3remCpWvuKpl5Y8IW1/T28hzctDDXIHNpk8j1UPtqctifq9EX41MvXM607tX3jGpPxI+6RfFoTa0jXVXuTUIpVfdVELTPzTVVn6SPZarw+LMlS3l6apqSgNQl1LSM/A496MFmkwWU8Wm+UHtnSyHPBgK19FsEgfqyS6DKqz7dlXO0YHI7+UDrz19CBltNJzWhcqteGHIQ7oVDeBNGQItOiMShqXBkBfyWV2Hkz1YOXLf0bPXm324TcPqTm6DznhsydR/MOXoe3QYHJfFfVfej615n6jkc9ySSpO8vW00MGKm+FQl6LV9avi9m5kqsDL/GyJoLUDsXAYS4AfKDwooYnMSjsjbFylKin22JLeItHxTju1UFWZZUnRjzctuGiyId4EYLWoyraH4Ouu63CBJcgc+R+IcLyks/o5Y3gELEBcuLwWGo8U4gJO0t2BXmxDoXdoV/rbyP/Fg8/VWTdknUOMn67FuUF2HHsofx+o8gliowzYEDHEM6WYzm8CSA+VmTa+HrXTy4P38Fp0a40sQu/HFdd2A6l6seqIsdXKRba0n5iiT7RBYCaRCf8AHwgT55xz/er0MfhRfvn/JDKesbQQ7c7Jxj5UTDfkqzZppfe8KUuMgMJvkcVv4Eh0w0wjIgC0f6NArajuUOZAkDFpGXifSW25lmY4U2tt3Xug+LAb8CK1bZrU69ICK8AzxmJAZ2ovitf4GOVwtsbYf5xOUHX8BLlfC0A75Dc6wnkgk75Cr+kksODayU1VGq5Z9qj32nS+farJI+l6r20hLWXKxLWrhm1ewmiJJyiqJ5L6T6qMbqpaM1zaMBRI/2riCqsF/w1JBcDlUSOj4VUXTS4Kt3ilh7UwriwPbOqJ7I8F5tCSFIAhPvtnQpEdZ7JYMjv7ziJsIS5YPKktF/PT97dnwEqSfgueLz4v78SJPPm1l/GvlEFOSIedtFmIsYA+hfpLkGlt7OkIdKK9iA2R1A7XDBOBJ7vbmGEPdI/acJ/umVwnIPcfRMwuksanXdKnoEng+RYU82vtnf3CVntfPw/l53yylYwezoXsnuV2dg1AJErRngFA8xfI6ZRNbzJkrGRCo1opps21uQZ5HWk7wrwp9et0ZKAi0pitpGmZQoFGH6VJmhanBVvysBfIWLo53Owe3AQjoDIKCHTSVG6qqckUpxjfiYJ6ICEqjjWtbZ6eeGXJSuaruns3BDUlxTU9GLJl0XDrSnN8qxHUUmVR7ueg4RvULPpQlXsBWO0Z4zZ3Ekv2xzT6bNoDKeUiguvlfgySBAYfSOrMFqi71ccQiyYqhW+hlly/74yuCE6iStYS/ZG2ZJvbJWrF1v8V3TD3wY9rkOUv7mQPUvF2lvO5uuxfQ6ESbGXdZFPstOCZaarqTpLJshvHeb1Lu611IXfSJrPTBsq6HITOhFi0xXxF21WYY3YqxM6xo/ECCkH401ZMB2KviESaH+Xnl+fzrFtouDfnA+kvvLCJ71oVKdX92VdGtP9GhK/kk+va0ShBOs4jIZkT/UWEMs+q1GKVS2gJDH5dD4Ya7NBRVfBSUk4SwHZUUe1Dq7jS7+pYmxAqaakinx6mhn0+ukAi59FQcuPq/VcuVxkwHeOqszLQLO6OClTebxHN0xnm7Dl1EmyFr6CbKzdpqCc744saYXMJZe0zfmAxxidEy8+Vx07RBWEga/f8UEeSRk0Cc0N2fip/TCHMXoWrI+nZiCFVEuvi6WyawVo7WXIzI1u3cv6UUtp3+VnbaJNoIELR6IytdfgoO+mBs1rL07Yq/LZp3a8FOaCtWlZmp0jYOlKtewSZUvBFkRu0WnreYtDAXdSjdCY1oTH9D70FBLFENnN8DutWaik5qy/yP44g02XdLQT2094aB1h9I1SHvT3YXiIdSeFev5RICnJB+fqE7TPuP0yHiu4cGd9flWZ7aa1z7Yah/+SEsKaXtid7aUVBXtPE7FwoN5S6r9Yi5Z+mt2qQeoSRdGYP64bVwMFym11fhWA3v0FzN0uGP12G/eBiDZqHJb8dtC3VrHyQh600aGDgm+D3m2aOmZOpmcwGHogq1an2CVcU6ooIa6nUaoCn3nxVt4QMeZOU1n5sRTs8m+sNfr+lSoDzNt330rGdxS0tWs7j0BTuyVxPoDSHRWJP9dNHvQAUXTKoVCTI8nOQzu3dLBxsOHO8ivCqW59R2WPv0DPmzppU0O3pbYOcNn5YiAIzK7OCRpR/gcnCTUj6W9PoDo4ik80yWxDCrCGizdq10NAuinPdHAARmdJZtE+y4ifIZbI5grrTSDf+kNeU3u00l/p57xe0y4AnPGSWaSzkYi9E/H6gP1oze6EqXadPnFffgTPXST1saCUNIMJwuwb8f0Ws/nxCJjPvU9VDYAkwXwj6Umw+JS14tUF6CMb0omEY9CkFwkUD6czF4I0B2ak8TTVUNIsPKaeQadJ+OhigMZR2bQZ3BfXWVl92UTLxfXgssag3KOTXSrKfkkNenLn5nll9rMkNqn/PBARPxWUFANYOTPDPgnHgKCAeuNSwd5AfnuDqVV8UFQV9fyiU9Mc6j0sXI4pXBe6QXHEPaUOlaySjel13DxUdOE4yB+2j9VvfpujhFIqZKFbogbbJoxExkCxcswhEU1dqi6CAZ1SI30NPHc5prWzqPzRCVmaq4eSvjTwssAmxyaFnXisHRdbEFCWDqHPPc8eHMGxy7xcql6GxnQeoKqg8neB36rUidnbFvm4F28oqXdVyk5lilh9+XPR5zo2nJ4hJiFr8Ewvob3IeOrbkL7cTR/NULwfX729vXF/MsOxFefU91SzGFSybezX3G5chLnr8UUc4TgJMt9/fryDFrm2r7X4qFag+Z88u2rw+drkIJfHn7x1deYH6t3DQmgxUOisXF5A2vY9sB0A8F/OfsVJF+NDmhJO7NI98xgo+Rc6XOyvUNF6YMdkoiRuzoZsVW4U4Asb+3tuFiihmm8t5TPCTKp3M5YvxegIYaW9eA7GGNiJlPxL74cfMItJdoKzhaKqX+fuXo/9aeOt63xUMwNYcZ7MEr6xQI/o9ZtHC/uY0MeQw0cjLMFlcdWgKoKWpaLBzGPdVSQ4qVvmWK5UgQEv+9q5/iykkV+X0hJJKoUB/whnzlycE0SiMXOJpEvx6eeppKH3B0BLDlmecs8JaZNvXkF/l92z3jrcHmyqGCi0SAY1qC9ZckTryzOQLKbdmcvLs8PT6p3gW4v1VLZeDQ7mdHPuTgOGdYH4yw5VrlYLSKXfLjjoNpezNVjnUY7/WvsdM+65A5J88uTo93ZL7i1Wj6fTkrRA0RZoHtNM3oRsnMwv4rvUikPK4CMrXZMyM39TnfWEsJWb6YKu4S3MfD37ST24LDVIgqvmwS/ppgFASVXOlWciFhYfVb529WywdtdNT6zRweWjyV5mEj3zB/c0kzQzwTiY9ngR/PLZxfn2wpMiD7Xxf+K4swTE2PPvjpJ4j48t56QenrKhu64iTGBIjF6cC2PefFOKMOsQqC+R9Ax8hT/MEc2c7Qpi1eEbrSQJrF+yVmYErzLdGMoFEzSyEQASM1We3HybFbJB+R1oXUl3X2HVFKuikhtpoZOryRZN63ZUQi9gA/pa8gSCCeWkHNQqg1l2DYlBQR2nbJ7VrQjVG3yGtfYdOMw7h+PBhqcdIO4IiePTdrqh6WRoFgW9r/yYHg437t8/jLhFQXZm6qyQXdpXNb1Z1rUnhousg5+BP3dz0w4E/LfRJyG8svT4SAaLJlCQkaEzQxWdn1DC18ueqmllr0iUGvR+F2PtiDMQ8ZXqU6cWVdGUkPclQGSsqreGMWBN0G+5a64nkOwjrZ2CFbUEWDolLOXNYzFIditfS8gGojWSL/PTrjMueCqVwfhbQLaWudrA+oN2DveewXfv2D2+d25mBtMzPv1ZuS+nB2bERngACjYYILtnKXVmgrfBxu7RimtcaDv+Mb/tFhk4nMMDPl+3wvUYvOBvZiwndFktdjZQkY/4GMJLHMJCL0S9Tx5fKePbOn1008FyuTTp+hRLZRrmfDU0Aw177kMOZm/cKzVPDylUmgpVbvyGmlqkcMYDCOXmUzBLIirf1enw8tM0NW6BLjRsOI+K17oBDw3nnZqfWnLcobxM+qxMGIesc8o3cuIsP+JlXF2eIzT9GmZQ80u1GkLKv/gBXICR5zKMkoofnEWPIve1IipwZXVf08AczgNnBg4h49Z4vJI93K1kh9wtxsKM7RZYJDMt4YMlUFZCO+71EcPEqtdQnt2q3HIs/jEJGQs17MgUZI2bYMFt6RpafQKJ1nGz4VkpmzT+pTaOfT9OdzZmPwHflNpibsBSyor1Q2OGe3MOm5oU57FY4hr5Nm6nK12ezXztEXWxIiO5CSYnpqsZx9b30xadNczug1vSy/lsN4RVCntlpRmPp5rbb7RxlMVMNRznvbLFwMDIZanXpYgBLZW9KliYKf68ZRVMG6xEJSxHBujh8sTGLnWGjqgvNeSfmtJNomPY6G2bQLWRDsn0+K02EcT3Rs6DXGFhqzhIkJoAEAMKe8apS80Nfb+mx7RomfVRTIvM7BdwH3MC8vYi1j4QlI3BGBYdfxI+YgoAd7kb6B7AzpuT++vS04FUHFSAXD1DFxnix4qNeAp4gzQRciB2VADRPPIsQ/QNsSjC5QbPC4hAIBzk+KMf/xNF0XKhvLb1ESMKYl3lss0+G+NzMrKlEjAUTnWZD2Od+ia2pLrHrWPyIkdnp8D5UuhKztpwVyUWvpQ2Ra/w10pkJ5DE7JVP+nWUSXz1KruRJ9+i9+BUJs8p2JGqiJBJxRO1co3yidJiqFQ/Rn3NjMCtk8UuqWMVNLipRym/n2lmpGUAnffPmYLqc6ii5lWN7lOyjxZGpmrCjClCMlhACAzPxZXOJnCOhzV/L6mAlnN59JVNqXyeISKCWych2cNFS2QNVKPJ9LS9ShJP8Ashum7j41SNlmbeuz3nYgPYTdHXHXFHcoUnFJjqLvUeOFCgTjeFD0qSFBSRrD80hAHqun6ZNbt5v1lhtjuKAw+ta1f5Vl4Pvs+XDbp4Pt8BiI1Jwgl+m5RlxaMuFe9X1v609LnM0Fxd/WaKuok2khLUllUe720nZFAQfah7RW2lWFEidEoVf7n+KQ1IyVfam4/C9Z2daKyQ3k3AlLemhr5/lz/lhnaRkZ3ThkFOVrppAOLGlTFaAE9iJ0+QgbllE4mnB9YkUdAl+NHFvoMmIz0JB64+VQrBJPp/A0zNSZt9IBqltUKC1XamGmNavFMexjHYPhJWoFWJ94REcCGXbxcx/2wKr1eoK5H1Gf0mJo86JpbZLbhefy46pCa1QDNdF1f2QXXMZJpaiYTs6Z3p1Kha2zQzLmP1Qe2IKXh2tuOlJ9etVeTwOaas1EXi0tnD1C45DJT7nQnTRZ3x2lDVulzmsEDsuwCFMONUvRAxfWMVcjKuhNBst6GRJmemhuCRkaoxtB1dQPmyjVAKWo3oQNWndNRNCShKkGSkOhA2N5BUboJWGTID+u9sjMN+M1BuvKZa7hiLkoQdeacWl02zzD/OLBCFTAOXGGwbV+DhMcB/AiK/JTUCFOhWzODrvXhF3oZ1ACHgT3ZgRVrnOp0PA6zdIxCS64KJQHEXULSbVzwldh0MRQp+TYNuN7Bxs8eRZsUM9JsouSyFT5G2phUUcXY0CuN8ybv67jO2G7TZE2+Z3TaFD3TBq4JSBvuf6pokK6NUk5GDij61OdcMz4cRUG20jIyhW/3AVUZbBZg7ZoY3aazYdou246t+3AelyYgs6QuFpij3zTuNO1n0cVShpMSpfCjXHQyUL2kBoCuoe4bDG/tD5StU5iqLdXHO/G/31sFMPOI+6S37/TQ2rBoc+Ghw7l+XUOwozMaAdYQRJeCRHFwlftK7bqiqsZvoWMB7eFpqhXKo26oy7Cnh6sVzHLSfRQEGaHS2fi1rAi4NwfVgforj9QCZaWKIRmvMISDs7DWCji9FKzH1cm6aThm8xuNVHGlbDQCFoIlgALSnsTVHIjDipJWqnKo1IVIxAMk4PnZw/npDOlrCwpomaZroqBatXoL11WWyvQtrhe7q+14RZfkLpv6eDEInNfhmXzSoiOaTuuINY+cvimaU6MNSlfjYS6koTEyA4bIbtyBlef7oXIgUcKPxJ6rc4YD5NnAaCwo539hBqjfT3LCDpKdpse+OLxV1DmouFObl1BtE8nKAehTqEwRj22okt2VpnxSMBFKXRP+Q1LgpyzkCQ5crrZAaZTaJvU6WqTCOQ4bUk3TpuA8S55wGpl7YPMky1R55A8UMcyoAhfvGTpjnEiEwnt3EEDSN9Fy9qg/h9K3/jrTnp5NGAJxXJ9HGEKgNce8smW9tKdQxdkT0RTY2q9Ss60crCSJN1I4cspJUknqx0QygkRVK49PU4O7CpwnTsuNzURdY2RhtYrGkTSL0P6X8gJXCs4aLyVq8A8AnL8S731Mc4e0dUjaGxpeu/xYKr8h3uYUxv3yh4HcV/tO3Nb9QgK9aICVlq0/DSGcTF8YEM32nSEnwCZG7A5EI8xp+np5CPMRnAxEqFTrp5aTeAMoZY7E1mlbzq3OjaLPzHDwklOKVrj4yrdsB1vEkyKoZFsQjPMOLE99K5cnkw7DEoc0CfSfalis45tW4k7scbfupRZ+qw/1xPm6dtURkWjV2qFTjBw7TDrxedVs6ur9BwT7VHwiaDfNrJYLiieOXIH0kCvOxZXyfMCACFJkrNGQ26XexfIMTuW4Rn2dEA7L2Oy1ODU/kX5p72sOR9wRPHv5OMempywwpbknBhDlAzerUNYuD7Rm1ahYlyrUT7ttV1EWhpr8ASYYCRGqkifYc/FRkoEW1DLLPadNfBTFQ11XVqH4G4X3i76WFPUqmFsAUp+OHrN2H1VMEFSrcJRT9VoflrW2zVT41EmhvwlyygrIiq67dvs/ePvW7qqOK9vv/SsEw3foYUviEac7eCRcGRSbG7CIEHbSAmMZCaNG6OjqSMYEq3/7nXO9alXt2kdH2Ld7pM3R3rXrXavWcy5PipU5TXcI7jJY4HsUO2tMS+5I55ZIsLrQo1XTZuXcnZ3TprrKdNoUl3tEZxl619BcfrPxaPPJY0AGEl/0enkPXzl57Q++wrXLuT2CERr8JhVKU8edwioYWmd8z7PKg1lCgyVgqA9LVUNiHmM5olmcdyoFs8n5+CmcHjpHNavy4uzqKbXNGsBRlnM9xSwHLi1RzeQw5+ars1qGI12Jsxq15ZxFeT7G0vMPh1xrRMvRK01XurGqlVSwrxcrkd6NxkQ/GslwPPpVdQhrgpuj3/ukt6zK0FN/EHYeXYitHqSw1NPjzlv/nQouzcJCmezZHIs87lhuWXHBodufCDVM7Ei3nKnoK5FWmzk13iGiAtWJe473Yw1gBsh4+TY7LzEQU5OaMZQUuGn3js4BBnEqaGz05xHuTwU+4eKIM72omluJG4gJEC9Kue0cam0cbK3xcxK0DJ0qS3mg/Y1IXbcL7YBsYCrfnnQ8IzNRiFnETFVhqtA7YzgHpA/Z/2t/AgsAp1km9DoDSMXRyaDp9MKN2TCuWhyj8NZBKRlSywyBMfrrLWYdA8o1yZyC1rG2AU5dJNPI3aZqcY7JNBzew31BYYm82J0ZRZnareURot43mFicFNJYg0J5ATpgGaaIg6v1a2Za+2Ogd+X+4PlyolenMUuR46llVx2lE5jdQjPDQgLXVUxX8jf5hCp9ZOqcZ4f0nhCN5cGZYSB1rDlFKJjFBNQXPNODzOplToDBrnau18TCiltrRWyQ1M7WosqJXaExlTGVDO8ZAESHV8il+T/OQfsigLvR99mD5jbjQbe6u1CSYZ0mCZnxQR1zpAV6OEi10snx9yRA3BTovML2ziY/VlG2lYt3yWU/0xoyBHEb9wdPoY7WV3cUr0C93hcvNElTNfA9RBAhKV3vhu5dfm8R7A9ee+TKO5waK9VhSjQZWrhe6zWFba41gm8MZi3d2M2lD29rT3qZlrIi2T1jb2ahlOEoyQp5YIXUJxC+l0eIg0+wfAVqLydB79OlQggg2UjFg7VVWPByulmHWS90koPbk0YEwjyHvzW9y4sUGMqR91QzkBOzwvJo4wL6EVL805OjyR4Ebrpvm+uWkQtUxOW1+jOCLV71+G+anZGlgIyesN570/fHLxeivyCxO/LynsJcGIYm1VzngqrSoJ2eGONNxOdI1q87Tj7J141DSjnDbN/24O3eB9Il8oXB+SkLtMYai79cl0luEsyVnYzt522XrVCbelsi5jxHzbEsi2h3eKzwt+FXQNRjaeFv55CqjsFpZIa8zpfjh8+mpWbe25NUcpzakGsAcUelq5PYvOZK4BpkCwsERn4LyR19FIo24GGrlmy8UgPdZYGhjF89giz4x2/n4dqiVh+7BkXLfpGIWhKLHG5Ppbd3R8aUJlw5nzIpUeN4Vzv1ah0eREk7WUMkqKgd2RrBpQSRzCs5y0kgL6e1Kh0fWai4cLVsunIxpHnGmbLZ2jXboQqINliVkQ9JAoOcH8Bn65elN7GtSREgOmRaIDD9vE10HKWsDkMT8MMAgpEoLyE7ULG1cU+ibWmE14YhXj345v7mP5jCIrtnQDM1EZnJ4MqVTZGnB9pL6Yhenp2RPEFDw4GQmWPjaTzwclPno5KwEjtbUA5ufEF3Of2E3nBnUzz49FPf6fJEE+zNMRkc+WN8oeFLhv8OwhPT8Hhje0dmwSztzZqS3gjJfvneZHHJrDY+SzID0nemCUdXXfWcfeNKh3NiYPBP9OnHFt2nd1MVUVs3qE3pjBDHqIJW0pfqH3UBYRckDcBnp6cTmBsTudVHeY/f33uLCB9Zw0Ahl0KZtprAy4hokXEJKw05I+Yc53LWBmSHPKyHG4bStLQBGjedonnP6zUI0LOGwbY/eX+MpqeH/4I4LUIOxUjBP6JU4iA1oH6IFWKOatz/dPv1tc3nE7LlOhXgIKarjAoP6CLuTdOMv9iHAOsYPI+2nuy8UF9vZmuBAYVPeSieniAUUAQ9Ua0qOwUeAnQOXrdgSdFf+decsT+DawBYYSmMQbEK7FdDZROmiYPfPvgJMIpL1589O/lwb4pEOgvXz4lYSlAiK4or5DrKYMpxbeMZmOGnx4fcAxyxZO7DAAzRB+QPnCvxoBmAJNkYmOdJ+uo93Ds93XsvRQlkyVL6idUmYiu97H4Ry/CuD37pj7dRPv66eePWH6ik1PQP7yXJOirXiCAiOKgTFkgkU/uzQJ4l+j9BSLBpUkXq2qONf7x4svHXzRfIL7T5FVK2WI9AtMUfv1PPsapgtZpbCysrC7eRM0I/g2RIhim++XECDc0eYN3s/eH06dlL3rScubIuyKOx/+EPF6tra/jfztraHfnf0rM1PL59sXz3Pz9Zr9YH10846QfmHgGnlphh2RGlbv5Jg1ikRPVYO0OYqugsRblqb8Weus5y9T6KYXQ3zN4Cryge4ac790AvgVeBAKSFWzdu31i9cXP19s2dGzfuyP/+E6lrrDOaFNagUwkAMoVH1Pnb6ZLmb0U/9IfZGSi120HZwxnOc24ieeya2zf/PW+i7c2/P93EiXv44NEDVPfje0ysiG6szCyouq1UgCZ9k+0pFJy/9hlfTuBBNhi5usMkrc9tGLqxmzatqJLxt3u/fMk+wLbPnWuPVELND0348PpTB/Veuz95iRCvYwkbgkP3MZmS9zILGL3Qw1IiqqjLiTVFx2nyTTOa3OgJ98ovXsDaOXz1SE3PMNfhKGDa4cSglgsVL6R3cRLFfPc5gnXYaMhQXqcQbWvZmcdqWeyZuE3VQ5GVvvX558VIi3y/h1NuFVoS2bV43htIvIRRDT3dgWzVLpL+3/Qt7odZBdSRWwTB+4Ij0X2/BT07j1l5PhAj09fOUUc/P2dol8Fr8hmF0ivOouRJhGOEuIfhY/tC1+7WjTQlVvIRtNyT/VJSd/rnw4Jf406Gi0D3YPjax1xQ+J7/AxyUjZ88Nkowd/ljMD03m+kZE9GjBhYCsB+OAZXnMw5B4sC0f0bGuK+bQy/14cyLUy5pDSWOMUKT3fbSfsZtiJduduz0x11Ucmey52FFtXq91Lp3JgyKLR2p9tJw9yj4DXrK8+WTHjjSzVP13c/HLQYXC0aYyNklFF+yqTyBTdoblRpj4VPkhp+2jBkUR3MQUJPe5XC8suV8UTkVg1WFCzCjPYVMQUmCOo/iGvoWeSaBDCvdCwycoM/KN1kCFClDQXdQQOAJ+dbMJeE81TlBN2/gCEV/zyaThyRx5Ef0KuT9Lr/gzNO7KwmZQpPIJx/8LUQdzQ/0yQcpcaHfqy1GEu4eQgQhA1y+yTVefAGeH/NCWw62xgSTihmDFdjY6ClRWQapX1Qm2dYiSway5GEV3EBg2hVaSpQVys8UZcWuDKLIGGZEEkeAc2bhaAb4hcAEcDTWKwUK+CH7sv9CSzlm0id1ybCROcqHwrZYP0PVrp+UTunfUmcRwur0UYIrqhFdihZlSX2KjsIGLx/cXbPNp/AKyrtKDkvlCv1tWWvfkKEFqkI03V7H6fJvkVs512UQAwJ9e4r9CFaHAtTL/Tf/MV39SSEfKKfl7WCNYpYFt4k7gepzgdW1CAFc72LaFINe2EIXzk9wIImIYN3zDMpp5naF+5GcTFPq/CVPtnKu8KzEga00fb68DN9PoFSqLtZf7SnjM8jwukKWu9miB/fOj4SrVckY5ilPDHzL5GfP5KwrL4630r56jyZFECuqYRHsWTD2SZCkVt0qGpfZq5PQHGf3GKR9GxtO8FFiagBxVQvYy1+Q5RDMosMzPRIUitNZ9UGDb0QYqQMB2/d1Ri7Yz7GuknnvdT3gHxY/+SBPBSr7OsTvC0VsSsdSkJpcoUb8e933pCgEFQHihtRvI4RTGXG08+i+cMhlgu9gzaC9fflGjMDQOBwdgYgI9lSuB6DLasS38aT8iPDYZo/vLKyt3F1YXV1YB1mESogqiTI/K0Y6BEuhMU80+ec9mKDOz2MgWNTi1wS20axL8AkGW7IRujt3smi4pVwNS/FCdJ72LlTX72X6RG1johOWKJIaXiwKnViMOhaFMmDaF62ixS+ERosvuMz28QGO/cGpaGx4hjudLwF0RkPZXLjq+oByKi0ZSEqEX3aVS2JB7NKAyJ91RoOtwbvBvrzI2eSR7pfAMtBsYAOzm6Z4UmLEvo7nJpUAoeLMX69v6nFv4bvdtz2R8JXHB9Or9KJqSgf26gChB2lQQ80X9Ldne78ENPXGl5sPX3y78fDpJrNWf+/5qm+s/un50u5q/PFi7fmHG5/98eZFer98d/nuJ+uuNrl/jDQFYPnIp6i+WPUmu6U2+2UVRS2uOtGvUn3kruvqNHGtTTUCpMFxctdbPlu1b4HoeEwXdbGj3VgZ9kDKRw9kON/apZ46keas13FdHAWxq2Zi6e61Z2uf/Aqd0dry7uraCzSPyZQZufkZRnLRTkTyP5C+0EnVKiwkx8NtVEjW1CDY3bxMq2lBejs6dGOnmJrYld3iFiIcmHAdedzJT5V11vle8BD6WTaqOiwN3YOeKdbOXjdWd0nXQ+0CspbZFZ/0jej2mOIv+9VZmagr6d30kv8LXQ6o64wn2C5soMnCfAIfe/gG4KArQd96JRYXUYSKIk1+ZLeOg2OW6OG40wra+qNIzcUhOOqVekRjKbOnfyJKmZIC+qAFoUNHgWr6VgLR/6/CXCwxRQb9XkvCGGHvqrwdMKHrGBKxlphR0B52Mnu/5vwP+Xmd5cHHU/Y3zP3NJm3vIF7Ie6BaDqtoFI8ducA1o3zlru6Z9ecqCwmPeX5Cn7g/3saKMhktFsrzAiyuIgfD4otFXkyLa4vUaHqG1N4FZbHimluFg2/wnm3sMTpkA5ehKMKej1CPxuwx8s7Eveqjk17pNsQz+cEhk2LPPTjmgj6BFgsawtPDl7Bqyp0sYQM21uqQfY3EjkjTmAmGbcv17yWH9d07z9afre8+e7f7HP9Zu4Ofz//Xf68+X6nJEA/Q0+2HazDhwKYG4lEec8/jlT1ZEzQ+ISQ3wOO1945zNCkv74oslO3jyHcNldTj8+P3xdjlTqCF8C/cdgfHePYXTOGyrQJw6MCx3LZ5pWcgYlYwtYERur77vdL+tdXnNlhzOvV15KUKgYbWpdV/wY6w+icsBTYYuSOsi0y41PT9Lur4lf/xaatrglhLx0R+x7gdlZlsrbmwstilYzAzfCpWhU+XYVcYqZJ8/9Fk8gZi+xt6ly48eOwIDFHTtWoiuVrrS9/j7ln+5Xh1dWTM5ogpp0DDjhTXWnu9yC/LyHX2I0X39dXpbWGxCHxtFYonKL09jzFn9poVZGoWOmXbBtwsFUetnJnlR7VLLsFwheY1P9yybKVdFa2+GqiNUfZn01MNVcaYkMk7EdNgIUQPG65dDfUkpgwYsktRTMuFUhbbTDbxff/s2fRX/D/YAhr7Xl7ov12jX0trVKHTZDHRsxjQhAbgKAiIIi8STZq2HlH3fCGenbSaErBR/H1kp9Iz5HRylI5OUFMuvaWLixnlUH3i+bs77WbpEi6hGYi7DRPExcQNdG8xtUJC6C0oPRy0oTvTu9j2kGTJOBQBOtWq0taHPzKpadWonvZo9wudPKg5pKl8r8BOfcKsOQhK6FwrOthUM8FGO5t3MCbZlcOpVDf+JGCx4WaIuKwKm8X30CsmY2grj+heYrkLGQa3CGV5jIsXlazJOxBFZEmSuphMbOFmJWjkicc+YB9qq2nYFJ2sxTJ0N7a/RRon9CWtgnRmD6Gg+8dUn5sZs1p+Oa/NjOgzQjLJUXcQuqply3wP385/8ShIOUiSUR59wZbQmqBL5b+hS4Wre+zhd8xZKh7qVbe6qymMdDQhdapLePesSBVTcA1SCdqWvvpxR4vvEZYsJ13IOTK/K5sB7QnoVoLJDZ5BPBw2d77euk/vht3rX23ukPh8vblxn/8+fip/Pobqiv/e33y4ubN53Wz89G18h1xyYAwaaefZytrKs5URgWZF7F9G8Tm82ralxtpsw0pPzPak7pFqMUgmqXhcGZ6gTA9Oom5qkMKybrebzSztUtyWBtdAzciEvDk+8y2KW1pEEDrSYeIp2ve4Uq8BKq66b5Wrf+K0IUo+W/mV4utz/udTMB8rzsyt3QEbt7L6/NPlho1TpDBfLXtKs0tnWOJKo70CEdBfhUXX9OFImM4U47t3yPY9VxYBM0BdmvrmIFib8hwHv7iiqdLwL8boBLSZBp27NA2+Bh1Zw/Zr8dnsc+M+FqsaY9FfHMtLTesmhOyTD16h6i2xz0UBmKNBwBNQE61hn+4UVu/JXk/BID57x/WYZzkK6GG9q/sVyyZ49m641gGolmb3tdTE2Y2BjEyWlcRk6a+g/yQcKpXpUgZCN3ZJPRGLgnhMH7N96QP3AHUrFTGsTmh7ew3k+6p0/8KoigDR3Wrm7aGv6ovM3g9kp5XQqDqBco5OE2WHBwV9J8KPu1IDH04f8xjQzlSlhoEOJsMvnDJ50fFjy5XkDuGYiFs3hBalJ3+48Yfg7LHytQAnZx7bYOnZ+q+fLP/6bJ2apvXl5d1rq/+dxLkCd23TBupEROtJh4ucLMPSYxetHOmhOLCuZxriB3sjhh/2ihKhpBR5CfZn9eCY4sd+tfDX6pFzuXdv3wB3cvsGBMDbN27zP//O//zH8wQiLJMxdsJtqoDWLT/QeV56w1rZTdQrPecs4x9MLedAOsW9LErVqsOD/gKtQ1cYi4QlLkIQFrjtoX7M43Q2gSLAG7DZZd9lfnEw7ZooqnqEEaqNuma/dTe2G6viZaVa3bTCxfHXBTUIOJBitTAeQYVTX08TB7jUIebZQAX/Z7BscRRECYu9Loaum1Bblb65DnBk69m8BC0hoVUeDOTm4OgV3IBhQWdWJGy8Ra1MN55EUEYPnP1Xfkbnb5uKByPXLkfCFqUvV0nKLEjwCHrRI7wRm5k9Axz32z0mmrleyVCSi0rXTRIfiGFKa/SQwxUxSLWGotYoSSgIzCejyJi/1glIsUx2oAuqGJ4q1D1FPluwTalIXGDi1rILZjQcqJRaWHjy9Mv/s3lvxwpHseLe4x4RhgXaeZ4c8vLr6AGRYxRpUuC+oojDiVnhTlxJr6N4mfPV5M8LWIyjBg3wYrIfjk1obgT7JF7n+unUkbAdYjJFFR6gMym+KlDu7Fmq67kCg7QzsOsDNF9w8UfPu+myLeETazbrWnqdnguVkWohGYgIK5smB5o04T+i7mC2jSFrotqQJMHkagZ2d+qfh2pAPROiTAT9ZyS1ZrlQInS6dgYMNwSG1NrCGJzLxQObvBPJMuRsGZUDDYKkeBdgYtAwrhSrxVlD0lCyh6k1j5zxf9NcORRR16ZbsjVqpp5KfI+dI4GLaQptCGOHE0Z4/Y3ERLR9Y0B+1JCzIuRnOM3/8Q9g9n4xfXMZj45ChHruwCHlBA2EYR3xA9O56OeGzy864ym6QO3BgnHuRT0JkkqCL3QdpQywydx89oxVk/W5GpHtUVXtQCGqVztIDW19i1AECXqwClMq9/AWa3O8izjXAJU4EdSgP8luWgin0yIROMy9oCliWBgFYM4zBGm4eaEq/ivG0TvXbGn0gsgUX81EMQkt/k20mqiDTbeQyhBCpUcz9riRPcvwpku1VE7qst1xfhN7am/bXUaeoe40x5HEaZ29m7Q7v2smyz4NTZEO7ph94XdOTQBFY5dmIYDHqlKDOSh3W/h37elJIVBFOeWFmcqzpTN06QzkWfC+luWdo7fVs0suZnFVyx0nd0UlDvhC9iw4oOK5UvrCqC/vi1A1nwnNFgUdQ9XSyAhryt2jeWGgWKUC7aMZRth8vCLRxNG0SR2hET1xf1LWF4/GiFwmZzPvmLw4vklL+0pkxn2sxeGrDoHubHpJYo0m3YaeIqzNikPnJPxgao56t1x6g2FPNvNlOCGWfgk7Qe8yJYGy3J37uOqx6z+j3rpPqaRc+FXRbJy65Jh2BiMOtnkw7L/NDDa9cRgVR9Hbo6a/xOLMUPXjNSNvrjjfi+gZLMsnlUFF/YHpPei6kp7+JGwBo/xQ71RR/zv/gdpYuLe1/USnDp0KDZa6/0EDoQfH1O+/6+npbQufOeRGALFSmOIiVsTe5y2a9NzyHGH3V1uZvTT03ka5fKpdm3WV6XbnP/oH69fDeQ8RXgX1/7lZLw6PM6e+0eJ97PTHBHzc7NtMrorcsn9lfnmvQFr8aN7teLAgrhZ4PXk1Ou8z9Avziie1n6n/BYqjNYrfbkhnoSE6FUeQ6RrKX01sCaYmfE/LoB1Wi6+EMGnc/XwMXW9d/u85vJlWwTP8NO+ZkC/EKfngJ/hBsVXafJiZUAmiuu7//zoHZmMe9V36QJPXE9gCgw0FX66Bi/CsS/GK6a09S9bkcs+ot9KMm8Z891rx/jJOcIYuyflBtTrr9aO+Um7DzBOt984NUqBb338O9a7SJHUegEuDTB7dWRjb8rHM4L+haO3HlFPDPLm39VjAFX9YWYC1Cm5Z04WvDs4M+w2WHeqkywNYR46gh6hLEE4bnyHO5RhrYS++gdgyXXiIdxtM+LczeXNwTLM/Pi0PmCVwQUGCy8OFpycMnkgPNIN2esD2FXy6qat07OHee8ygNlg9+hpdIgCStlK9WngM99LDg3fVQ8W8mS4IQF5dHAk5AefbNlj9/eTN4cl9XDNlOgQODZ1iWogyfDrbRup06xt/RfJw+dZ1AvjcdCuogU2m5D32sf2h39sf95RFegCLhuL/G7O08OCYSAdnepgWNqiS0k+0C8fv4y80trFvmgbVMm4L/cpP0DsO1xeEv/M2kb5ir4kL6BPHH3u4B+PVayDO7x2ebsH2orD6HPR3ADCESKVLqX941frXt3unhxKgDV1I80QmDTrPN5skiTpx/FMqAPbp6Xv5c/tAMEEen8OjSh6wtTThUtwXj3/8YD7J68+mn66XWMsRdT3erCrEaUOo3+2dUgnYIdX0LCVbqFYOzQ1F5Gx6/UM8pNRlSia4epz/hA06FLlycMecOgGXjDoQtOLYGJr/OumkZ30vREkyyKm2unW5pl+ff8g/q6pmMjdZf5Dcb13Zae4MGpHq4jQRMgH+w5ymtFyZnUPebeNcSljjpYLXiH5kEBCiTSMsSv51tVsZL4ATBOFN3qsR3IoWK6G+q/Wl/RvpEs2EhFx1tSsOZmJ2KZq+rYOLjLsqfzLoSv3rKu5EtqLWjFl9C+yFfDldibnk0fDUw3NyMSnrhkWQ1beq9E40Z5bHgJ2XOEEJuP09j0mVdBSG2k5Mrz0aOSIVO5KTMl4i/+aTUOWvF46jPJjBdtTi7gK8xjFLkjhFOzyDb7IiAk6SpmB1rNdX2rWI5Gom0UZlz/tDUoe2PBUp+3o1I79pqyp+/lwbdafER1HCzJneZf7tDIqbtqnQCBD2YP+HHBiJJ5AZUAF1Rx+zdV23pbaFxmKj8JczRJyK4kKjJQ2GGmtR+kv1j6Vux9qYxlM4WNhXPkozbUnrPBm8/ZYZFGMCzGgtJF/HPufZIxqINoaWU0RTuMNFBiO+njD0nu7F1MTtHb+X/PyMwJTQwtIykY0n5jI6v4bbpklFQTijsV+YKXPFhYN+bqF/FwmtaKahxRscvb8PCdHs+cjlZ0L29Akq9Q4olMdCWSgVjZgpRgzGPclu3j6O5tSMzEIWJxTPfzOpyCuj9hNuS0d+FRUr89GbGzRca7xtPLLrzI5oYSPoroFdwN2+f8jQel4hXqX4Sugnl9CRBvl7fmqex4SNmuKBdMWsp4pNbxE43icvrVSDLrJXonBnlKNWpy+RpWRuTpX59CGC4WBQMDMWTKoQksa7V8wZZlG4tfY5eFrD2H6DnLADmibVqbg4Qtq0KS5FKdqSDymzpkPpusB2F6JUqBXIgmglshgC/iN+0sIJST9qLt12D9k8vDk6SkbpEd5SqpfdmLvccZdUUX3UYfTyYzQcXX2cREslveFR4Q9VYWBBORT2sayiX6+Ua07AaAquBjy5Mdd0DetEtM9972aNBeXSdVGd5bArXfmNEySvZ1bQ8xP4/R3sASLu1QHM7cqN2N5JgYxejBAJ/lugERRaoXx7d83yt2ni1ireUkkI2x2AXVKTdwbzM+BVU/cMSjD57MjkQ4Tac6t4PGBq19JlHfbpyUs93IZKmZbRn5jSEp7B1N/YK9EfS4c086yqlw9eWcT9K1M9V4MThbgqLphslTrSGXM6okNdGpvICGoe9U2Ag0v5mADLGjlK6ZqQmVNghN8/hf1UXPXp1Dr5+ZBwIMyeoxkkypO16Tk2D9NKq9tNflVX1urH0BXaYExDxiDe77a2//Zwa+P+C0Jco+3PwcZbQhGUHJH6OaLVV2hoTrkmHJNJMzEJ0M/C95j8DtlD4wkVKBEnraAJNxQ0bcvage7BFGGf+JhB8uJ5b161uocUrUmipz0Ovn1T/kzx6xLjvLOFIGLOTYUUnBsV3bruZ4XA2EGquAHb2fGHU7+J9OKHRdbrfkGlT3U0Kvzhq46JvO6BkB4DKa7PyMcF788qqrGQqgH3Ks600abeyANJqTOBQzZ1xD9ERmdpNNohVnd+RN12BjaT6wZcOyUm85DzBbprz5HAa/8xECUdA1Xo4wCuud5B+qVtFOUDYwrad+nv4tU2OGPzX2panzXTu9FsuO4Zl9p3/zhgfOZNU3VkZN/QyQt32wlCMsScQtcH1WMhdAb6TORYk4AayXQX/JtyQgpT9RZhBqh7rlux5hcCc6O9ipIiyuRd6h0sgaA/qPZgw+BrhdU6tvw8edUrsByD04tFATth3CpZJ0y+uIAV9tzXhpMdoqap+konJADG8IAUmsc8+uac0XKQwSZDqzFQeEjYy9r6KqEtbt66EZHM1UdznWgrW59ne1ifZrQzHkSv4dsMXFmffcCP6THG/SENMRvWKZBrxQKRtsjwCrYhD0asZRRnujfgDtW2U8meVGdSTiSfQjyRE6lTwicdIj5zOgxTYAat7okMLQt1yYwkQmbOkzMWvCc9hJxQD1h5/eGIP4KcuxJFR1YlsvjtQ+po3OuBhHLlY8bRk0GPJ6v7CA09BJjYnM65iEDzuysSb3BzFF0VGargrijYW3HVDCNgD8T7aO/w7TycFNji20/AbyNMBMpPdPLdHjJY2t+yA+Iv48ftb1G1DDDGldh2PFnLLd2/l4cOqr3V3v3IzqaoJd0kc3i4NjdxdfvyknQqX93AapehlsynyfQyMsrwjnPEt0sonis7JeueTG9sjHhS0UNIfpw3Wiv9qrQ/LlWNViROtaO+rYqCVCujhlRJnPzpcWkCNuaxzIPhWd5I7ktJU5OHUwQ6m23JRS1FNR+PZBMXv2d56jkx9Q0kTT6kz0Rv5w2K5ZnVRjBrbWoWbedKt0OHZ5Np/HlyBIQYBOmJTtZjlbQz2D/yI6IA8iRqZAM/QLC9Jvm+x8K4K6AyMOUF113UrvPdHOUc5s3VP5OX7LIxf/zfY85861H13j9pXwiWr87Xv8SeB2ZJZ6xMpB9XnU9FIRqfprRFJR5Bhz4aMzAapDUWgTUWYtWL0rICdwvh6sRvRfK2zrvxqtVQkiO7LDtbJ+vsIB6rXvVZsQuXfTw4hrTADc6h3CfzbakZfkyyp/wurfaUacmFbuudKjNPK4NwZGlGGY1ZW4PkAk4Oz1fj3XzwAx7uqsdrJsOGgSeNdjP6mm/ruW7PxaGNhmHk6L3GeueRGBis/JAhyq+19NXw2rrUpmeAGlUyS7m8SrWLHHv583K39RmzUK+imiWbPNVz7d6uUagYKatlq7jU0vMShIsCbDrg19S5QcR1EdSz+12PiR062ZlwnrWIO5uPHj/c2Nl88eU/d8Tn7tYBQuJL0L7oU83Xt83FCLbTszESHc88f7JTgeM4GdxnyXvo7pUZCbRktLNEoVOsgOAtljKSzk7h5hyh/UPAsJsgrn8ywV0vwZqsd0bgs6/cmmbZFyuQkELP7EOYlLaQ+116iCQT+lr1bA/R09NNPtHPkDWHpXqYIIvaNAujZcOMTdQswGdshArxN5kkDlS9XhRQwKqDChllxZYInTm4hAClMSuUT2djgqo75bWY8cxmx/gbWpIilL3BONDPE3DrcJc108CDrsoXehXEXjlh2mzVftWfGzSQGasFcQxwxlR3M39RgTbvQhWa+dmbEZffaLNK6pT1TA2km5s20V9Z40qUCJMteb5xTYGIn1AVDODLvTcNfHtCuNU2k5OZuJP4dwVhQr+1FtIkJHxbDr8GwV16oglwvLosisu8YCXubX699fA+oMsLY5Mq6dDKfre5tz5UILwX5khjrl2ffKgaSygysu8JTI/YxD24RiLH+muo7TBIoYtBDYsL0a6F2fJ7c4QHjiOQ5LpD4GGuXQW5Gjd/y8iK1z31hoqtUjWBfa3XXXIT9AtBIYIKPMJ5GuMALCwomqacGNoCHMSyKThKn/S12V1BhvD50nS5hioquCZgA+Evvf2wAfuQprjH4XCYMDZSArfDCW4oEbjpmcq8E8Tf6HVpB9XYtk8VBzyfCmnixbSXjFLKPZl3Am3jCW9b6h+gwF4vtIkJ8JS0zXOpaNpV7ZrCn6ocpk8yjmx717SozGmuHm9v/vXBP3o3SenmjEvk6PDHU2inwDwcQ+Q0ZGubB3EuylAf2tMRK6K+RHJWJRFXdT0ThxUeAmq+wkWDJ1nY9TPkIVcxz5Fw9HwJ51NS3pEHmkc5hmyUkoc4xabPwe618ejgtxqoj45usyTp9UYltlcZmwZno2JlFDbhzpCP9MRUTatZVyzVqqhQ6jXr/aDigXSR5D8LdgdX5ygOYd/zvW/zCEhrlWZGCqvYkz5BI/WEqkPRwT4dE/JEDsTzlGoI4lxxtzN3wfIAbNuwC+W9cNq4D2g5bOVd95TYk+74JhF9XWPNkkMcfdcJG9k4XesY99Gctq6uuGQFCsyG0UOTE9SUkw1WdsgL2O5q4TxGHcRkJjo57I3+zWFqa/rZeMhd0menWaTfDkOlYWpU/6AgArzPDhGoZtRB1yOg55yyX9mI2ezlro6DCziHaFgWKNHXmtx1/fyUux/oEJ21lyn7eMOL7UM9Or6Yl4SHDuS/wHrpiO7yVZps47mHkQpKQkRuJKJ+0iTUjp5evuOpIQmd96aCmqUslvSi5u5UKCsP/CC7TabFW/jYiIZ0934orRnLB/HJYKRLcG+OfAjMMlxvVZSmp5HShD+ImSWisKwSOUMiuLDw9mRydn9CBIdkd7yiG7kl50I4rbI687pZ6sWcHFAFQBvjFARtEeHeISelDkW5MoUvNJXGPzcePfw9Yh8uk/AGQZ0OXqUDvms6AyHv1XPXCvRCOdd9eL9q6V/lcK8fZhRw7r/L5KsZrqAfj//RFUt0BcA7IdZOkyNzL351COJJWUrdJRNhAgyuUq+3iNETp3RmKJLcSJMfNSpUnCwVfPR3iAUVz0o0hWwrrqTa+ObJd5vbniiLIS3q5mbPkbSJ1MS++a8pInb0vT7xXCeeXIqUD9kE7M+LVS0FzpefbAHveOuRaMF2Ed9PgBGElke+d5IWzZzOnwamRMjebg7k0LJt3Lu3+eTJi+2nD7VmBeZyFz3ZcglXz7dg+SNx4gYPHLhe7ciSGT0ekwDaHwVRsUzOEv0nMnia7BxPeJX1Gj5nc9jUcYEqRj292ASmXhuktqOeLA14WJVg4pgxhSPULMt+dyAK1rFCQb0Kp5ewk7SI56BCwOjS9eSVjjUrH2UNZ0FJu+WXg6xtuSPatDCJxQQwOZY024rsZfUsLXJjNaIjb0kHbkP08atOve53X/SUEj3/7IEM6biRrVxdOfALzqzqYRAJktzEMrBlBsDkcmfVV7GQ94CZSVK+0hhA51TCU0qeZ6alWn5lXfKjGEjbgADpRUtlaUrdxUZWkvX03CJNif364FCAsGN1Su2QUwUhbAgQSVZHv0yZrHSf2t9M+GGrd7w/wPvLS6f1FAkj0kUU3W0h9RWmLJSD8i2XKmGYYoaIQy2hP4NFK4muhtna2oPSRJSEyT4DJXh07Z8R2I2hHjJmAY8l8jw/E+zB75QH0vjeyTsx8MRfT5A+gYSF/KN0oByhwynUDLpMXSOk+sbyoo2/ysd2ZA3zTg52YzzWjeONgOEdstnxMh1skCPwROiSYk0wlY1eRMmqIyxhPoL6UcA2uFDkmXCODw4IHBTIsqoqmb5p5SVTcUEPjTbOxJ6CZKJzYmWY+KrCDL4cMdIOFMwhPVxOW4fQkVmISDIAgU8cKKXaI7KcglsyrEsmcel6VZ6Xd+C/XHd0y9xSmO01MFr+tKBpmjNJJ7p2fO+ZbdfcsTovRL+D9pn0D4YMzfpSpfXUFfy0NO8nTLIolIHE45wbpA7MMzeJg0OGwRBqo9l+qpHz96KLVx5ZKo4WDM+9nr9u82MzAG7MWnHDhSRQNaweiDiGvwLuFbQMzERxu0rafZ2ZvwTJmas9Fc+ynRl8MV0jm8FK5csXSkyld2B34boCaHYRwryH0a+cMsNoR1D/QgrrK9hZ/O4ZQ77js6VVRDI7n99bLhcpB/YEFb94p4sdXSDdPZjeSIhY9KRuS2IaAa9110mum343skjp6kgnU50Xhi467B7bqfoW3epIgyPkAFytiJI5WMAYBNBF+gZV+MWXACYMMBGuC3UF9+xq0wEcQ8b1TGmKfZWUuvScRKR/rbfjILtMTwMzRvCEqZe0LtJrywBn0XIB7PEWmncxOVV0p5l1yed+OecmeT1VKNEb0Z5QHpFsnOzB/uneu5KnJvKI+A0/pOw+5LrVJelTM3yrRMm9JrW3xbDRualDZZCHIoJQJcW9L5GnWTYRJcXQwpFjpbS8KD0ENFWzf5sni117ekkDZ4s2PUXUBIed7+zCpviJUAVJz8Th7hVo9yXzYlJ1vaN/WcHB1Vyq5/WcVd2Z1UlOg8ILFd/Oca5Kw+kGfPOujFzzZkrPItV+CkTOLK05EplB7nKWM1+Qc2lCra3atDADRyZEBB2n5BUqaDEISanBYqT64WENFcgM3Q0cC3gUNT9MDRFQAFKESFbwKHRxq/pQObnF7WZ+lW5aRsaWaShtKjbjY2IULHK/nqs5ZmFG/C9051UcN0YoGQwkYNMGJXHPGEwxC+rkFZ+4iE9Lbn+m5Rocuc5sgEhknQVYqLcHoeJZnyIbhwQBiztVSUNOse8mGDI+3tze3tqu1D9ZI0RFZSE/Ja8d3O5IbDyHs/yWqFalPTmNrXSC8igpO1ZZ/314sA9gFK/eLm23dE0nRwzkhEjSuu0Rc9K93mlSQ3fbE4er0SpNGgf+bWIrf+pH0mNtIQOA9/eKGOcaeU4138xIrxj6Mr7mxrljAx7cRGzRh4raS614KLCROeVQ303YXFq/fF9SCGnBq6GbNx9Xpk4GxpnjXFmGqHE2T9FW3JuBSyvxrEYWQK0HNsXIVdvJ8ufr/GGoYVDXJ2VUrXLFbgetwLaPfp/svb6t1KRd9lQhG7a7CuGON2r2ltfcInpAfae62ciqfgXfEmwJXmK/UBUL06ZeLv69FsCmcYJgVJ0EoQpOH/ke8fTQ3rB16HBMpNV4flbcJrdP15CdNdRzzvrOj2mLFdQ4aju0+rKRiVVBlCcZu1RNl+c7tX1SrR32Nh8/ciNMQYYDJP+ChEgpU1lqHyzELh+fyY9QLing9TU95oCvKXYq8xjUN6p/SkRlUW6XGj0kSwlG0KfFYVbD5cVolCQ1dEHQcKDh1G5qF2iXsLuAMycNSWRTp6HiGWO7A1fBNuGbJABXeMg7+KSswd016GLw79sLtqxKDkxPKDnS9CU3Vtw7zNUkgVY2cTgL/puO/1piWzsRWf2UG9o4Pd17j4Rd8i/w7aUu7Ew/rWIu4DawXYYt7w2mJYu0IPqDmbCbHes1Z0owqDsOlo0+5wDJNgRRwO97byvXEKlvTTec7Kp0mAadGx4N6v7DtNGk3t7VnN2W7tw1imL/UwLiLoCUiPS2K4KwBVnsElGrek9JlB4jIUKqh4R0QVp8ngRkNF1YHofMcNClMKFUn124Sq/Ye4ciAIVi1D2UiIuElnV5XGm3+YwmnFC6UIV1OGVIu1dMeyYVlZsm7h2Py8K2I2LJCQOP9GcVbKSPEvfIB2qFjnwe+gennwB12vlOfqLsN1X1Wb+vL+ZSU+/CroJkmpgYv+kaVqNISpdZLNrr9lqBZE5pQPy+1FsfTteUWqG+4o7rnd/2u24KERV2aTMIKG/rnMrJbcitPE2IEJIkr35W68yRiUxSkgFqD1nJZC5LzRBiCtC2yd1uhmhqDWAr95LJvl6gB+dHRz+0Ni/PN5DY6o4JqOj7UOEU7o5CBiQ5gMrRsq8b12ajaSfn09dLofTGuKvgeQGlkCppLMWQtOAFrwp7cfHD8sJfgEKS5IEg2NpGfXSbV4kiGiG9NB1PRWKduBYWo/ibCrOwu/HNN1s7Gzuwpztj9BxEm2noNUfqklXhb3UrVgyidch3+RXoi3ewnDI9892zbqvjJ97+1LOKybccqus5muaHXKpiErW0/1XiR2qnD9LhcM8dvr6bvXflLKfZRcyJrmyfHA3Yx9cg5FuvGGHQxtZkQ7P2OxylFOXXs17GZd2Z4BokCsEgLyknkjkVPpv7JktkmogzVqfiURvG1PlpS3rS5VM1mUwiKxJaE/k29T5nqkfl4JjrUH/RwNLbjfo6jpKyG2kOgslXU2r2jPBrwAbHU+3HBL1aSv1HN66fH08PDo45vxfjsr8wiFBohfwPXSDl/qW9t3RdN4uR/mbWhHMQTDUlYIfJY5WX1aZjjwj8bv4tXj2qhBgK57FYjtPzl6BESyL3Fw4OLioi8B8e/wzVHNDEnbjRYmGSUSVD2Bv9Dm/0R3oTNeFl/Nb360h4/iU9GjmHawsr6+Ur7NF7MmiCOq0s/O8XLx4/BeDRCxQKec+UdkOj7QwFgSxaK/+l3tLDCvrenJKRl7VoaGbbcTviu5qsxYgVns5jr0NlhebIH+g8emtFpbPLYwN4GDgO14pxe+qWBPdgIyxqaagcTP06aKOTQ/2quE/ul99RR3k7hcnyXweQ/cYPmpxDm3B94s5b5jJuHGi96iCTZ0t6NCHLpdnvWsmNCR7qqUkZPWeaTahU4KnQOFNBPQuDM8PqEPTPzo28SBxAZxhswEgGIlybAiRuqYAQEtg5PwVLVF/v/3WO7tvcNtKLHwFNgkFXETQh5f/OJ0HCtMIsl8kXRebjNMnHEjZj/rptk3JbyYdr+h1YcDerCTUe6+TgfHlrPx5MkW6LOzi1UJXGfPvL8e3SNKsrnXYGO7gya2TVZKrjyVzuJnpbFfqoastMnIpA1R2wy36fDuQtfTGw+lUWYG7L8ryaNx9+o0BXrKIgiRbopBKi1ZTMvmawple8o3xREKUMeUK5fJZZ+BUOD3z4CC4q4Xgsq9wMq5GacyK85DMUQTOqu+0sKlC5e6epOkh5EUQXhEARXLBiq2q+lWQmoAqU/U8PFK+y2K+L4ZrTLZ1KKUtnTSi/voKJekDDSnR5mYEhdE+BARfrI1hI32yZ7nF+arWeeeMHU1XqfM2BDUKtUzsF+bME2uziOMH2rc6T+xvg+fWeSU8wfZpAfgmLBJhFRQAYQKMbITRUi+M22obrwh6G2uTPC9ubf3+6CWHp4YNHD3aeYKxlRmgultJhDQfbr3b7qsGbELpGojPNpFYHXCSOnrMZ3gmpZxd5aRJyu8bSwVzjhwSAnXRDYSbtIU78SJwmGajISMWIN8nMrReBRnz6gZUoGEyanmCA9GEHI5mguZ/ozaEnUaIzJVWbMmSdi6RDKMkY3AlPn0sJomqcx2h8zddtc2LEzFTzMq4SqSme+kNwARwKniEesvaoA7yIQXbqI2NgokzUjf0UXkC5O6D4akqKO5MpYeHDfXr49s44p6pXpG7bcJdKfk0uvKP2apoUY3bk2ihVXqM6VEbu01WUu22dR/SOGiTEhRwiRFH0tPxXWia8j82szGabJ+KQ2WP+LLuLG0bANmum324yZpbxmswyUD4iEmcRw3L9ztFIO7Jq/pEv3F15p/wIBX/xoeJRjsv5Tq7WtalWD4mVwAAgyA/V3F2TP4T0MD6LjV+UQCkz3+TJhGylCYuraXqErPzsC9JuwvFCWTx9qw2kwZdxUOXtjyuPvKrBkwky6lPCHGtSexTvINEN+iADq2o9PxZSpPYFWXmTfnMT3nR6iB3s85x2Y9Q20GKrEQkbMvGcOck37ST2raph3A4kXc7Wd2NLKr85P2SZfdiVOGBi+rw52FdvXN7/Nkjy/z4s+prpO5wlvtCZXM6+nRpUDDGbtYEBsKM88Fahml2cpKcUrck6SdNW3HqDN6xOpZDkKdg4gKuFCL6VNY/Rca0U5X4ABOAyca6Q7RDbgQ8vwghmxIXP0UF8KMGCiNaJK8TBYOn0iePccVaUS8YYOkUAnMZVNWPN1Tu3Xq88v9U6lAUiuxBTPkLeToGELb6oOf993saDMwbHiJlHZDiOoPdORLVRFbxzW05njOSNtMPElyFCpeuwk57QyC7ucl5kLBRsemL27I+iw6kGUulaP05foQZidCCUcxpk7oNob6pO793oP8YDePdSUhcPWrBx1Pd+J3H/NfwSrF/0k3HIXsNsbxzFAQx1nDB3HkVUWL2YklbT1FrNq/nLhVVBJyh+nI+Z2rnZWjkpRMmG//5WnZxyGiGv9jgaLpsthWnwHMafJMoUTAZ26bp/ZKIBQRImWhB2kEe70vcRmoTI0pdq+wpbOXRWLHqiXFgVY9Mvkakm8T1DHVtIgAZh4Ao1Ocj2B7iVpH/LrViQf9rZbiEYaK/c6hYWil01RA5gqXSjNUls7hoIgfbS96cp04YqsKIHzEgKYshKkmF7g4nijIydWxb0jDfwC9PvnP3RKTg7PDrio6motAS7zsNwMUoZvLLnMfJGgEppdGochAL+IsUEzF8bX672jyiCfE7UdqRdqWAkyH8VlVutZ1ORSlIpG7S6iEzgQYxH4cUrkawlfaGI9XT3kNQvkvxI71bJcaDfE8ZDdzwZF8RgP9g/greGUIQ+nZxthXf/02ws67LeSvtGYCHplHM3bMxmpwprWyrsHLpd1p2r0TpZgIrjSltxl4zWBFnutTmT7vaiFsO7LqZimM/OeSiZoOJpU5kVy+5OdtxQ8ASDmiMyxVxriaeHAvocMefC8yTqIUsV29d0M7jCtJDvcd65bSGspZwl135R6149GCg13Fq+d3IClyVHk7pEv5GDa1SfV0zuwgtWGBN9pYUqiUe3wkeyOEG9K2mJLoVisCK5R23JB51y5/DMWNSWzDFLeCoZcevpuFwk304eAmsQzUxON8FOZ/eQfLPCY3nfIzK0cr0a/KsgkNXu4EfNwgfLdTgVFxKIftaizmbmlTI9KDveid53rw9kKfOtbWgStvlfkhoKSaMOU6h9ksiMugHw7oTOOfBC0Ubivux1KV0ZVkpujcT3hkdKb84H0S15QA9AJCR9xRnSNCGIVTiQPYd4x5WAj7GVzYrNUMhI3cWTKtKQ7G4b2SjdqOMoRIRJ4loDsSfvBzAzlcYrLtQhKS/sdiXzKIfDbZ5VvsOPBMuWJvKGL/LtnkM03AYm8wAaFMfA5SwcOLmbpBbVF/illFkn/8Ot5jnw0R6hdi9U554ZhMSLDU6pYf/MFj7Nzy6MWceA3LcZMAYkRqdVpT3LN2XLVlyV+Oxx2C23dDj95gC8PPilvekTNPM125CSJUS1kYrtE3M49fOGON1kSJUanID7/aoqkRwmX4ckEEMDF7lus1a87lOBkKXTRz4wAJSmRU6OmlgHf2q5r/KiVxPhBztYFa6hQk/n5SLvl/4ucy696Dhs5PtTmOxwIC9jE61hlhnAPL3f2J+clMDj3vCbimvLv24hm3a9RQoTEo87kXf9diimptmscVxGBq2fmEZ7Bq3IB0jmYs6pyO2FX4z2LwccjrtYdE4u9npNChl0Cef3vdOjw+y1p6KjgYZ8UVCbq3h0hXzXLb+4x0HQ78YjlyTDKRRbnGhF+fyoWvw2GQg2VA228e3iGEAp3D0Eyv5ReaPmma9dsy94GPxjhuaY25BoLvR5ONDhkbRs5f35PFoNes1CjYbcc22yQfCS2keEeZ6Ltan22TItAk06USJhJfQ0CXSP8KJ07izFI+kDhWTVfYzrOBL2M92bxLBZXAZdzG4uO3XtwE2n/oBNqeT9UUUjQL4XoB46RcIjF+dXFLajuojPxhUjCbJBplcF5F157FYWi/gyB7fQO9A9pMSr5N0VbmLhe1WCUSrveXYjnL7mcO6qLS8Vjh1VHY2LBCyG1Fx7MIpBuTcdam9H371IHikfc8ebkq0jCmuZRtPgTJVXhYsds2iVhHRZ+Y9McCm9wjxY4H2JOlimPTk70HojYujkWnkrJJdsuM7zfxeT8ldgOcGTaQmGPc2Cbz58fSedoX2LJNyaQ5ZGYJm9JGaz1SpXVuf1NrcomA9qPJjcXktUeQkTobhmFeDneEvx0iYx7aUsMdrhEOUKd8V4hVgYqzA8pu9YccCj6Z7BtS/TmuTtNt1zpOHQFVaJsTZ7ymGyae+7HRWOq9aehJDVC7XTzTIuppXqxgQ2rUAxDPB1z90i6rK5MntCqe1FiBao0SlSrzOVpoh+o92AjeB2k7sfjoiwugP3Pl+v6BX5CIm1VyYCyyd/efnizhcLY2RPfeC7yqHw+M5K8Yiz63l5Jy1duhiKjiwaTRlhh567rlHKaQVclWy/im/fgFyKudiVEXYoqu6oXXDezoguKId4HWObJBW11NZRF7PgHlEorcdy1/m2qnydrIYBsLA21QFnHVR0ePwUYmpRav9+Uae5kSkaESt6qzGg3WeGECxCYpEZJB07O5wFAIbWKxkZqEjyq1GtRe6m2oE4q9gW5YQ2LEgtfWRRaIZgLpXm3TDBB1Vw8RjHMeKnfLXg4g6e2eiosqvyfDu96cuwLcknHUTCBSb1D47YYmO0ISLHMeH4daa6lXJb+XqOzn21FZuYmD/bOnRqv6YdyfNyeUBYacjc667m6v01PnLqRDc7o0BJX1E3UIbhk2VeTuEgrjWnWyVU+jODhYL88QVpSWGcIUjIxEDoST2ookhWFobc2Yg+OOGN1Oz/uBW7Dppv44Jq1GWVARLbq3Aq8BhPUZ4azdmg/5hfqvTMQjE7e0RHZ+/zTmkde92jVJjO/NGU/kyfusfpk82Hf33xZHP72wf3Ns3RUct1XXw11AySNGPgYK93H8FPPozWE4GkdASxAzmC5Dd2D6V1M/yGBiKJjkXBkjD0WpQRws4phTYMZvWtr0N9QkOhApWr+SWgmlrXiBmnnaLO4+kIKJYwY02xmHI+ECbTS95I+FhL6t8XqhDw9nc7N6cAg3l4twShiyLDzN7ULmtyZGTlfL13TO7d0Paw6bQR10yoYw29golUVifqn0EHRM+QFmColWgVEldQR7gYIEYq1UCoS4UiIGm3YCzmHWnNhNohX5dFF5H4kHIl18NLNbTW6AxfMg/zFlU16adyDLtmngpPigi+F51eoqNlDHMSooo5O3GT1ID0+y3qZvvqAiih496jdurm55Wag1Smw8J22gi8gYK+chrXlFCXRODVhoBBJB4Q3vvOMsDFwoDl+lkGbq/1178ysjf+8aDnOJgR2wyqOLbdggktauoUE62x5wnsLi2w0U1l38Sn40SBOwa7JmOmZFeWXqB8XH19oK1o1EAI5o86rz+fHU1+STSjADSH89STnY2vNi3sn8wAgx2wmML6KEIC3SEMYI4Y8YE1h+cWXyKQ1XgnSM+8me25T4eU1TveUBcIsbY3Pds++Blp/Sz+9jqfYErikTbBTWUF4re8sYHguf26Tu0qx7S9+e3W3x588xWXVsa35iP7TMfrEKP4+/721uPHm/dffPn03t82d4DSpAXyyPxZ02PD6Jbg78fbW18+3HxE3CdHg7JHLx5ufvPVztfCGB0eb0hP7yx8fgPOy8h/jGjic4zg1g04bXjfd7YfCICUV3SGbAC4rNy/DTAMVOVahmXNBktqIugpyT/KjX34BFsDoQY/TWjrIsS50A4l83ijd4gEy0/lDikPkZwJKqLrcuFc4/d8ff3kAGiIEravdS3/mznK6Tp8xXIWCWDNwJGBbxRw83CfnhhxKwBIRelGGpvRBr0D/OgpdvIQdqhQXJuJOMHAdR3w/627c/EaUauHsGDGCFjH3AyNvAymuzPSLpD4Yrigny85CE3Z0AmRMoj0P9sPzZMsN57tN9/aYE+aHikwQnTYagpwAlSlj6jC1ItCKUDMMPj4/cOXZ1vHWeOvuuMQ51xXXF+7idIqOE9lYbCdl2mqaD9d1WNr4CxJctcoqt1WJepVVFrOkHeghyZwK0lNgPYbKycIINZ8hJ7H0Skjlzv4WsNmJJGqNFFSAJQmdgVfM3h2Rx/CMpIVnGhgjp2DLxTiBfAogKMA9yPpJfZ+QvqO6ykc05hwnJlZrpyhYLgU7KXsnpr39TLYToHpMgN85Qfu5rYOeYsKBCSn0rmIBTqL9VBEFzxzgmfEphmV8dVpUiWAdd30+ex4OOqQzrlTsRAo03JxPuXY81dm7H58v6UrHFA3tpUaLJqhSq+2mKhglXe6c8pjAXyNd4FVAIvr+FTTd03LCRCVs4HwjlRTkKSrwPOi67G5SrNSE/xr8JnTv5Nl4JvJ2T+ZIUj2QJCVrEIqRDqRkNmaI/UIMP2QVmUn6kodHu/ueG8H1oQKwLLm/PPymQ5/oC3qfde7NzwkA6EGmqM0EwCQCPFlovu1ep6KvRuotyB1cqZinizjiGUwG0KyBI3yPCYmsNtz1eH6Pt+1pwm9ijGb8Cv1xCbaaCFyFk5qRywq0ljSpYDG442PZKeYaGVNqstlDEVEJw8z/BpEWZINNsCTboarYSjdsZVdtTplUjLWX6grdsX2cc77TX5pJz/r34PyFfSXJGjF5h6MTJi+YWQne0qNQc8Gr19UpgGWv+sG5LtDqMOhIcWeeF3mvG705lzyEo4bptvkki1OZ88WLYqEoMyw8+K+/Ek8ybwPQs3anqqc6mufZ9OalcyVfQcEjKO21RIXpndNJ5S51pg74sQwesdQP1dpTtmJKjB61nzp5lL4R/UkChOdbtiyW0oxp0YIqQb0hna79Xg2phhXiPwATnLKpKTbLj+IgaaH5jWQnngP8rMy/11zcMxzlItva/tvYFiGCI9DJjyht9oWFz0ZjOIqysoVDq7y5PBb0D8MBVzWzzfBYL0B+cLvSOhsKXzqZgbp5vBfLR5XuVlJLbUrXeXzCsnF6irntmcGUaf/518DP8tzTwE3C2xMkwJb6wVlMZJ1c/ni337ISbDaLtOl8J3wx7/pfLXVTvfElNj4KfqiQJN0oSl0dy17ll0JBmolj5z8Z8C356Z4xdJE+oeOWkdVO/sTSuInJ0cAa6iXcdRwHAv4/1j72uaqjivr7/MrQEmVhRODncykUiQTCoPiKBYvEfKk8pAMXKELaCx09SDJmHH477PWXnt37+7T515hJ1Uxuuf06ffevV/XxtnFCKjnsem5owG1ZD/+98fdh7tP/jSbDz9oT5J/yvHqnaiq1005NX34VuthRZA5SW10QJ5xtxphWQ4gXSFquN28Oz/ldSxSLI2VHF9iQXaGVnc4NBXf+KvasZLBtrOPFlfRIRBZGB7XKUc3Kr6zWTefnfuuVgIcrX9L/EL9ZTnUQxFO75zOMQ9x434buCts4zyteK3IC1VbjrSt3nBxAW08pSN8o1PWdgH4lQijltkbLcfitzPoevyWGHuouof1ejy8Nsr1bWt4SvHN4m3vMHsVUWRGw4vHkFjJjNZpwHdB8foOVA8VdYV8T4n3j+OcAE2DqZy4RZSrtC6gvWlxLrXXiog2VQCZLFe8fFUQw78K4Arw/0DN6O5hqAaLc6RHhwDU6m1keN0kLafhtXnOcrhuBeUpAEY/KklW1fknv0RZZj+itvq9OwDKQMCV6TOXpTx8uCKTEF9hG5/DdteiGNrK4SSKDWhzPzocudO/TjqZXlSNBtZFttrHpvv+vH7bammxU6ShDTJGp7cF02rbzN5hnAJ/c4rtspWHssfRSi3Ub4Mc8RqQlb6l79sNf7uQ75BU1DQVskTjkYPsfSR92MatA5PMavfJI88tWmDW33JqtPzYrUFn81YLc7x+US23OXti3Ls9rFzaqvWJbdjkdWLbTgd9Fv53HRSoyFC7fKNz2sJ8pnjc+iCKyFzir/UjcQ0diqbp5h+9NHMPHLCnTEONExxc/CE+bIR2v8TPIjtWYMtpjE8ojnv9a5Ait4Iw1LXKI2aeTxFyatOZiIqgWJUmU3dEvpwXnYNTr7do4QFMb1QYXVXrmmpVvEHXOlFww/lajVla+s7n6CkS9ALetrJIDIN4e4GsbrilrMWiLYG0sWRex0UwwjeAUzZ5e1jetm5wdTn/M68tZWlHITOhdiRvU/VcPyGyzOrt4fERVHypieopAc4jtXYHmGUYYcGmP3/6+T/YqgauubcYMMQ+2JNUTlbr7RuJoQd7Pe4KGtqiLosI+abXbkBNwCEjxxHjSvFGqQup8IKbxk1E8zma/6sV3TTQCwh2r9AMYjOsFhGomk4YE7zV9sP7PLkpOojfsnO6GQIHGL9YsU+YlzalF5xPfGVavVe5WGA0mr0cZK8rkOGReqJb6krg9FfliTLUlnFGiarGQeF0lEMzRt1fIxlOyFj0TV1PziWIqjHikerADLxi9vL1oo+djznhJ9S1TEBgf7FJfUmmjVrKsEeCwAJae40dMsy4lX+zT/JxZHprYV37knwHlBcyFNZJ0DT91gy/Xi5O6E2ATWLJCXwDZFx73aZM3AXx36+tM1Gf+j5Y4gI9X9W0vezl+Z7pRKdpLK5Sda5H1q3LUyViDyOf7U4rbzK7hl08tYtjDNCptKxmqy7Kx9w3OuiEKWUObjUZcnp/nqSk6PyzdZus0U8WRISsbNt8y1qHE0qQ67eFfjEACi5Isy3fbaCi0cWg9eBKE8HAr0QdkqNP1qtn/8JwedycJCkokMFRhzp9Y6Kk7PRz/lp4fLmmosHnaWlepHGQKpIWPr+27cx5JXC/jgvBXOtuuIqnMbg3FCjY+5TRwpv9QMh/9DDZqbK3jWt4K1mwCJOB2jfd5yfLl3adV9uTEha1etAf707dy2U8MgQhIVYy/4vSDBfWgaoFEZD5mDBA2kkzzhcewVy5Hf2J8Jo5axaX0MP4qFMo51iP5LBlm2wS24k72pfec0rmjRB2csNFbg5mC9muO0nG8etTMbrYxqhKzwZ/s2rvYaUIYWQ0h1PnGDGcQwrbeE7w0FKUA/TL7E5FxcN+nJT8DFpIbCh3ipk3hJVdVXL446ut80v4ryyxMoXSOzF97pPwSbrEEYrqmzS7VvgzdkIUJB0Yc4ahKQ+uIfj/KZiiLZwD7lueld+hSv5tR2JrK2S/Sr6nQpF3y3e27cTaqXL928SqTDkbt7F5XrrkmCbwdtmudJCr8xqq1WAXZr3FCnZXDkmlUUOHbF8Bx4Tdkodmm5Ku5F+bM5vhu7Pli/AE/RcFsKoPyRG0DQ2fJQu570P/hNDAZUSHxuN0M2DVACwt7iecL5ve7nae9zulU1vWqyZoigBTZcqDUcT9yOgzCrvo0PvLPe+x7RN4B4dwM42ZJ+vzR83VUqsKv01nj3CsEMB4EfHdroxwiHzOW7iK1vJwuUKH2/IKti68VprbkV9Rej3lkxoMVkOoKYM2vinZXzd4jLRbTik44C1E2xN+mROuFEZ2IopLfAf8HJczP6QI8fZbI7a+Wew3Ioz51tIoutztQDpPaRPvWTpsoexa0l6LSmPn2Dz9cuc9yZo9XGW6Jx2qTCPn3oizs2bD2KP1UVvGGRrSEizXiFAu6IFlmqzh6R5j2OSp8wntHjP2WgACbxanuAPMC4P0i6mlW9YmNOY16Z5sU20kgLueNs4Eya/uJ5DFaXiSp/ANm06KHiqO/7Ne/+W0ZMjuFuEix3NcgSanin50MGd11GuDMOUuFyYS+alidLva5w097MwvnKT7lOCwHIPPM8XjMeIM92fT4IztbMJnTQfROXFp2lpax8KTbF7ca6GR3cXOOYMGVwMNH5mWeISoMTyHCUaEE2B9COFw96gzR5le1oZ1CUzg5b5F2GyjWnH2E4fCAkQC5FovPC8UVgCZ3lal9M5odX/3qz8B+j02qamOhF1cp+CpPTXt1nXvb1UC6IvGRKfKJ34l120Bk/rAyUSZqgqmUo12/oBAboDqrlPNlHYl9BRqz637y9P3IiGYCVCR6oJwuDpCovCw9HB50w5r1ro4WxGya8fx+300Args06M5gVz89hKZDxAVV43iMp67EUruaBT2UqMfbvDi/A7hs0fmGGANdFFVjUMblYYfIktyiezWvZpoXx+qaK5fCdS/TWHj2bxyP50pHrnJxL6BJCTX6dYvrc1yMEWW7e7pDC6bDkPluHLUPU3m0bCBnZVanfYE5WCNrlqty0GMOYznAdf49BWshth5lSom4lbk0MaRIWKLLw8pVI3ZI+24MuVuqKwOE72zqY+zR8mwvA3WUivnq3GFo/in6XKrQf6tn0U/6Ko6NG+JwdDTlYf7GKEWXIkum0VvqnWSM1p+9zyozu2R0MLc18/nUl1c95cNR5s3TbBE1QOfXc0MORw9Sn+m7I+6s/z+7NjTWPBC75ri0GodFVyrBGm+WGJSyURhLn9xzTOL399R2kHePy+WAIVcYSjXPr32xfLX+XMfoLhZsyRK6sb5j5qb/t2xQjft3sNBiOdkgAqWfGeIHAZ8bSai35zB18q385SA1qZhYPIVrOcMIupbK8bTuZEawgkKRJAZbeAgERtAuLCs+hrCO0EZrZFE+Bqv4slJrNk/6mksiVMcLLguat6REANW7+q2TGm2uuANiDcyy7jZXnxkk9lvLSiUYdvLrXOGjTy/JFdTdKMzHkLpbKXb3nnkOFdj3ZJzR/CnyO4HRoTg/QzoCuEFVudTr7Ve3BF1tlU9Sw1t2Hv+L+FWu8qyQQ507d7JyjHrg/TbtpMUV2ahi0e6vmYgRnjWuf2AAkSYmhzqZqJBw/dv4o/OsujU6qW8E7yukt4GCy5zXA1b4fK0OuCPPchFpJqeZW//rjEldrhPqXXHpaVNgHRIVzraVzyaIx1CwtFx0S4WqKTNxYehsvW/5VkW62Z61PwCSlHkAcK+2UocQHcf1xcWIXm3fTsZUPJwFEVId0/ZpQ3TVTVBRbE1iSID35mYrLSnY8MpH49f6r1CULzkLeobParZ40fN+Qb+sYxY/FUX1qeSrdNAwWX1qZc0lSmXTzXt3zggEJ6aU2DnZt25Ks5picJdYKNjZ5jmijXmDIWdC5mLJ9KyV+7b1DFTCcWP8fnO91yVNjymjJRNOu5Cq1xxV7fV24dQHbt1I7oa6sLExIetNEmrcnFI/kxlOXqmJWYV0yM/unokA80jQaA1SAZlcL1aIo1RLM6rk9Xh4sQ9ypR0tpF8tDWPT79avHXbb132HJBdBW67QtWqqYd2cWzsj0cvPY0+mGu8pjxUKi4XRKmz0M7rEWzI7DWN6D4VE1sF7cep70pXem88pquEB4XFxzaSklxU5kUc7cj6SHFumWO0+6/XZVT1ASd2zEwnoxt8Zg04Ruo5mt/0qaH5s+f2CZUMJWuBPaAgMVBE0d4PnoF7v6ZCRSUVET3f0rDEwvzvk4PbqLhDOoIVIRpttn/wYDYqBwK9Bhvb0Ut8pmTQCq1nBjs1JV+zV/9RVz/DibSeP3fppSQMrDY5wnTqZUfrskJkjeYGz9O08pZ4os+BZ5PmsbNaqrLDuf9UfZfHoQygusH6hKcARdbJPWAD+vOjL0lLKvYzAe6aGS+PJ4eIh6eA6UJl0eCYXOXkqXr1r45JW6qMaTB7bmNHytl1F1ko5PwWg6OgTe6jl5bYufo/PI834eTZX6vpytMrV/SOefICmt7EUXN4MfltVtGfxtK2deW9DHniAh53dtb0A9EsIyVFE8XFBFP8gszDrn7NaDZqA2VX+ecjA0zxOSdNzVxKNCmP8VFupDYPfdYybYyDnmqeql1zZlj1Si/jm0I4mw/WQDVy5RmbNQRASDldnOGQKKJkIMsZPrKy/xvKrP/ctLRxjDlDG7N5DxPXWIBWSlhT0oIICZtLnZooKKW8Mto3TVIHZ93luprp20SfnvfBxBq6brUavO4x/GpMunvYbidi0a38MNpiKLUBzNBy6WRas9bYNY9L6HbegGc/9iC8sN8xSU6sq2n8PYKnm3CsxWz+maIEUK+p8ky8M7jnOgZxR31egGlSxkAUl86hNM3CfWt2W6dxTHzU5lED2xm/t3pzZlnwEG+l5qHkrlEenDwPTM4o+DJ1p/ZbJSremaYjfRURRgkOYZjvZ9BJN+iUpTIEWOtq55Zt7tZeGjOUuldZnXj901fLyAp7BYnMpiPoDPyGH5qHTc230WkuB1FiOegloTWRpHktzboZ2UwhnjXffecUTFRbdIuStXcYh7dZab2O0lVEpft6LVafJxWDx3sxuGLDMGpIhCsZxkvJnLxZbeS/mOESPpHLI/iTUMtQ0kLVQAdfV8ZFm+BYtkG8D/1C2vIEBI4Rlh3f6yda7USekvxG+v+RCsrnt+WTmmRMoYgNLRR1se5BdWJAKoJRcA0LlLLmV/VOEH2WBanVT20w7LdMv3ZSc1jkhBkHQ6YOh4WwDUQpudhAFKVqcrIe1IPSKW0/hpEYK23jztmsvu3i9RaHYKG/OTtZLaBZfolj70YB7JaTI0TBAtMQT8SBptNWwfDJO8wq+pK/Ei9BE4bWXY+da0F8tO6aHKjzhi4+5Dos5pgOf3jqLoDw0/NGxDTO3uwB0a770pN8dHBArfrT5gLduWcNrFF1JtGyeJhVHSCTz91lIu7JPE1sGDGUkeDRZjyWojBDN+mwJj1b3C1c+dkrM+Yihz7GDpwRQ8y9wntKH7nI4H2nrMTUyaxTdKdoKFMjc1c5CZBeuV4vrdowOcMszh+dHPnGt+RMfmwYbdvsfI9+BZmnJev89bJ8BZkkp8FAAsFLYgv0G/x5vLKMvhmky9xnmo5w/rz41faWyu6ewkfUKLdXxH028Stgeldcqu25prZFG2zYz8mGsXPpBedPiZfIOlXkW3ngNxgTsc8r0gVqOLzTjLfb/2ZvB0C3BweI9XiSNDFRR94e5Wqu5Cuu5uTT+JHK5+zMVSPXooo9xHrQ4tYiUtSOfHBPfqQ8VohAiWA08kRdh/sf08H3e5j+4EbPwlgq3YI83i9WAJ0tphic/9/RzxdU4ujb355/9koKUykvdPRzmB3vG9dkxU4qQxX34Yd/LZfP1GOcjlKtayMtNEQHM4Ir3E9gvIc3mIJU01XNuBOzFnYFfnVAHN67CVU0j72Ed/YxZqLCv+WtPseD9Tz3hBfrJIspD9oge/lxAy+q439fXt7Bj8hCFKgZ0zkyJsBcfbyirp4PaDeIH9aDr7bPb4A2YL6K9al1Y1y3xaQ07l3aOmNAY+KJnLS96JTIr4EvU0B+AZWjgTcdNnUquDtvPBXU8k1dsNKnsc366ZvkDWWjH0r8I1GpayW211pH0NhnGt4Ia7yZk0n2sV6w1Rxsb909cpbWPqTHFtKMGPhhA/bfK7UHHeBK9c3aHeVdvmqP9hEh8p2fnNKpt/YwdWuyiZoAnbWK0qv4v5b0C6YSmslfMHL0n8+aEJe4ZxT4Vyhhm6oGWTs2Qj5uVngVmk52YMDaNUoqsmgg9VevfZq8t98Va0MIuqZ+cnISNxponWErWCtgKUFFoz/09ZiNApnRIs+6K/JvI6tzetZysdiKz2mHSxVTGXDkOhe1NYfGHVI2c/hhfiafSME90GfnjRwdxOuAK1ZtyfSqgiOWMnnIbG+R8TE04fjC7FL2JwKlwBRZHJuWG7FyO2/OLt7DD8j5Ui8ZSd75iAco0HX8lkU8+wymL14wxAmo1UKwKZzac2sI7y0EXqTNP3bJviZKRGdWyimOFLtiQUqW21A+PsA9TC3WWvh3l5zkGhQ5clw+6i+ZqLLnwta7LNf+N5zZDA+mNZ3wZD6HtlWWNk0bhNP1bNhQvI+7Y8Z+dw7tFDSgfVTaE3s8d6ls9oizPZlFx7DXElmKVUskTtE2P/ZayAFr7gdytegieVo0wkj2LJ1YQMwzoYtiaCyPbWp1H42+yoZojnvoFRo56qlGNqHAWFRVYMmMYRgaBs68PAY6A2ZFHjj5ZvYwJnNP7neLsjI/QAnzvHv7LXf4mO4aQEsAkglNFuZjU/yNLWK5aJ8++JFZxT1I8PXx2QGcSLrA5YR7qML0IxdCVDbDsyb/bak09hBZQTFMkYfzY7G4PXMH0IRm7KwhLB/tJhgwgXlmajU7eeO5zg8OmGZr7RTlwvL5dL7ryu30ywq1rQ5v9qNrsP4yaljrIlsWtWZCnQHy4053N/O1aHhN5FRhNaYpmKK+LhDOuY+pJ3i178yms09Jh0OYnNN2d4Szs7yEo1LUL9cJ+yVhZBy+OWAc9I3p9nTWW1qhhq4aZVekRsxUF1KX1vQKB3siL4zJuXGdsM+cOScBAQfeX29BsCKGRZK5e5XJmyx51P02C6XwFj+mpoErmJ0IyUnKF0x2Nf7dQvqg704QaiUtWdg9BWGADg/dWkcD8varVT1VEwW8iC43N2C4USSo6ClWCOVXb/60/D438FssFQsQn63x+9vcocFdJHcnsz75X8ZYN2tVcbky+MXEJeajPH4isDm87ewA1ZaM0kaHytKb53HSaVpx88hs4RlTv4LrFb+4vaX5wfYejqpKlF73TCrZBP0qJlbFMwa+8gf0UVBr6m0QA1gIMA7AtfU5khC3uFgdtqEt1kyHER1PLWAsJU3H7Jsif7Q5ptwnHdrVEfmA41rqd9xH3IQjvs7CljyAfxZL4FyYBUN3yBp0vdYFD+fKzRzu/teIl6kPXFrVacRBvsKlffOpvOKpbyaq5UF6ZUmem0FWLNPGx+ky/bv9suXSxR8xHreLA+AH+Vy0efnyvgn61xCDTAxLUPowYp3oFT2bbcQaHupAsDFnyiEjPsixNWENNrE/H5FJPTxnds3EFDPag+tuxAVoj3C3udwm3SNFtJ7jjmD1Ea5abIXivWkAB+GSxZEUYyvBkiGqe3PmtgXjRTkmH37mP2r3GWjAuYhPeKw2flLcveQoHLJzBC96RvaoMudit8D7CZvVg9gmKQZ5lSiQIPSIX2Z+qU7ArKN0SxU6gjCqywCbxhPuFKS22oNteD71QUhi6qn4sdZfRnrFqAGHx4ZaafoXOIycUwct+DE8SEKMaPLlWZVPpbtoWRGDIok+patJfQtkuCkTZemCrNbPtTFq2NrbM7Byzsn7WDyRW2FGzfj8lPCHfX5lOw8UWa08SElHp5PvtuNqTwQskk51InuRWMatsspX1cn0EZCzKpmhEmYU6zh1sbl4B5Y2VDNFOQO6ktycmtnbGOuYYxtl/uH3poaufKAe+U9huIQyaEOTVwl0ttpy9GQRirtrYJ1Q+xM8bi+s2hHPWPSjXPLRFsDBxTj3EGZ+t16+LlxZ9ipVnVg75CsIFald2pdnMIEuF286JdT4486irwJNFqfNGo4ouutEJvlwTIOeE/dtk9exGX7orR+elh9/Ccd0xNHnPKi1ZkG9x1zjsfn6Avo2roDMl+Oc3L528OjrnYfPdh4e7IOxAUlvE1Xh6NyUM0cOuyO51IQ5HMCI0dmkdVuva8vaRjVltF4vHQmIfsCuP9JzAbZFmSBevj75W0EVzArptiJ0vs9f+AJUCX32aF1ZBfQRNr4089lGZfM/TiPKuKXq0yBLyIxD+DolPH2ph+9T7c1NlC77WasLax28nFZpcmuVirm8SpofraQ0aeWY6Bd3RwnI6Z3CZ/zQ7X46P6ALV3M3XkGuq8KSo1VRwCspdxh7FH6ViiwlaKfDklU7hz1JcZU3rUNTD+TvVpcRGtbGXoV0UX847tU4qOj2nCRR+F/+iFlRWx1f9noJvXXOq0EcwsTjdf3DBHUkpklzVy5fH6GGXntv3FMPnqYufByu1TRqP3Tr3FPhi2x8+BTuKp383iBzsTpbnaxevb91eLJ68e1ngIkE6HITHXzw6NnuwyePd+4dMEb4c09raoiOz/74aP/Z3WeP7+7zHTArCl05NbfyL1nnjlW5XV1i3d/jFNbB3gAKY4iVNnrCAnEf+uOCDeS//9B3sZwTFUghlOiQq477qz7TlxNc551brN3/4RzF6z6Nyvz62E/68nGiDbPy/JzK0QGYFPecWgAdtB464+5e+MM58jmpYRvbmlzJff73xDpTxjtULfn03W7gO/3hZ+Xb6vXQqHmu0tnJui4YvAhfIQCRNovbuKHOTPpX0JJzzknVuhk3v0q++xPUwHB6Z+M3y4NuRaqnsMWsd+GNBR8WeK5wvFcEe+52bLub9t97xBO99vvJQahVnSA/foSse6qMLErC9u3+XOYexdfhJ1Zk+ihhJK4tlMODsSANSWPLbgzzj6xC//vmIXDf4cH4bfinETK1DpuBB08IuXkkRcd0oaPOLkbdujEhfc3WWV/vD1EzHb6ik6ERs4WrPZcCd2YRs+OYMY0mLprPvFfg3yfUUfu9WRCIPbl7akgOGorce0dNprBcNbDGd/76oEwSGfQyOVU8XD3BnUMRK6+CFysbLgCHLy2johbccLHCy1Cbja+t2rIEtudKeYG56ZPmInkBiQ7c4y2bmM/Oj1+dMndrpCeHW/Ae/IKfWW7t/yCskbJkP/nbw3vP/vpo/+udfbJ6dryJN/v+9IUlHsBx+9kXWyr95d6je18/2995fHd3f/DN2eL4rX/jH1hegyfWE3IcHLf6JcVE62BiiWBIUJTbujrxXixPTvBMXxKnZ8XHrzkXMNxcO1yGXQjLxKgXaufNwWiLiRQcI4FuK0vLnQ3XO8XBZJdgutPCIwqN4z0PAuCMcHaAGvwejYGpOLnEiXwDTxFoA5BfYStydSMa/OKvGLOC7c092xdSfxu4yTGouCBP6rMjwhyni1pzDj0PZ0mz2PD5b4CVTzOkv6qqnjEst22hZnkzGikvDmO+am3zbn5AMWbXbh0D8xqSbPJ2vPWzvx/94ue38vPUCjQv0C9SsWR9V/yhWvbYQ7UuBY/9eeemfbTXO/kF16FZQOoOng1c36cXuv6LtP7+jIfVi9s8nxqOlJTf6lHEFfqlaiKzvkt+ivFd0d1K2k872hZqC2Dt5APhusNTYNk4mMYcjkyaNZGEpIX9QfMCrtF7Azp8CRMpUJje/DvFuNIpPgBEmSfDgOdkZcq6DDuk5ft5//hdLGfrt8xZAYHv5dvlkjFbRaSrm0tdIlnuP2OCI1b8F18XMlMOzeX7Qh97N2///fwX29gUN27dXH6/fLEdbUI/8PSLnDqnrOhsi1rZQXv69AotcUfoW8ZXLh7C8GLD/IVXUbzffuSqdivaLg+Jg329b4QRrAtJRDnYZcuvP3v1LA+Ib061e0EQKLqAa/nt5+Z1x+CL5tdL4WRevHjNdFa3/tum+N0vbsRUb9/hrPOvH371yw/x9O/nn/781qs3TWoKgJVYF6QvghT4Bh1xVWtBWOpL3I6Vtl/Y7q/KtiuvvA4CLLWmHE0AI5bK0M1UjxFWjzQrU27i0r5Pdv1tFMBW7xl4P6EhdR9bH+NDkQ89ylTnytRDn/L28nHQm3JCO/Qudpf92rUP43LFqIm2+UIbrNkT6V1HctqxONXxJfs87zFd8bjwHoEn6irt7qzgpGqBm2ldmIahdH7S8z94PPj1OCA5VUN3NUVChf4OSuTRltGEBMzExxJGxVvNkKkXjjTLfXZLK04eZP9eWPqf/vftf3yKI/PpPKHKiAzeVs7qUOw7vv1VZr0CQcsUnJ9DWz7bf3zv2cHugx3kbBET+Ovlf4iFub+zt3OAdIFAwdy7+ze9/M0Xy3/X27/uHjwERKblPdSGQjBWORrXjBpCSDA6eXvIIoIcWkX2q60II8D3P79VK/DeAy2CL/4ZrEdUAgdiSzPEHa+SgVmiKLF4byl/mH2Dlh8VpJrGPiBEXt7WdHilMwG5AhHrNjs/nxzghH98ZAUlboOBUvu0wlPwMsyuquWk9ohtZ8PAHpOk06oZjSeSpKxOqbI7TYBF2lEaWT+iCJ+Mqj2I59LkFYuqQ6/DRf8IvirI2YSJJZtBnpsNo59n2N/u5Q1dmVCrvN9ThRpKxAxbxjTaqB0H16swbDQ6rmAPmJ6azTyENJAorgNAn13Af3bBognJLT00sIkk/7rZfxBbPp0bqvE6pUmVjq+UtDjNa8wpPWpM0sM0mJdxDNXy+MB1CvffS/rsOBwa5/oBX2apjQ1a71JGUahEeBBqTitu/yPY4Wr8RQrttt8lvJvSl3LmUJdqHbRYraiMDgheXZeEKBwi8VkdLHMY+XDbOAcdOXDuSoajB1K+V/OU5YpJ7xOEXvFFMLmWHgfG75qpL4c95ZBaHbF1aqx78l7cW7xn7jzciEjS18HKMxAOel5g9Po2Kz9pD5DncIIPc1pEWDwAWTJCF7s/by1rvQHCc42Y9tK8mpPiJa7BpHDb+hTXFH7mVTmHWGqRET58FxDdonjdfWUYVf0O8TVqWdas4lpnNVQDR9BSYHLbVtvOEroKJyld4StMUPulkQlsTcRLbt3IEGs+R42ed4EDCcpVc616xGEifcVsX2z5eRoizBQLuk84Fwaa2gyUhKYy9JvxAPcr0ixqj1k4d9rBHg/c+ii0Ibl71luRjUcQQsOOr1FgnsqcdcY1b9wBi7GhOqAB5Cp8R5COueVLylOnhxPZuR4pv7KxgDE2AN3HMkRLBNxBTz6LIyrjimF5/yETnna5foj0jkEcdJElvtbrRzJnzO/8XHeuIJO91jXTzxc3QE4rE7M2ydKSJs4nwWmndDb8h5mckBIYFba3vRkLx/cvJk9/2rf9IZcGvtSmyJKg+Y2C5Hh58cTip9QTNhnrk3i/WKFUHhwnVi/WNL1IOcHKCqfX4K11u4yPOcF1TqWfb5x00ra2mAMfVqo4Iq5t8SKQyoekZJSWiDGiwmB6Qx412AwBiHMEwJxT5DrFguIqvfb35x6lbzNshiC3hv39uefvcKmcqjqDtiGvcJNqQ7tFPzy/Ce77zbb8cqbRs9DO379c3jWPT2Z0sjCHsvsb8fjsxQFYa1wRdh0HD24f3bwAIgBS0dUyXJQxt93grpVj9otq9PkVsOZzY7+cMuU3UD4dy2ZE63ZxksbIolmJzqsSvsihg0hUxfn1TEUkZCVyI2QvV4HGx+54maoCp5A+IqvgP4PZ4NT5o6QAlFceaEVKsTEV7TacQVPK+oxjnfNJHPDzldlbw+RJKAnFibXjCk0jOS62FjVHemYnbKzpdQuFK3uV/oEIa4lb9EguWpe8C7ReBpTZFSy9SmM9UquqvU4xYJn6JF+5VkBPpBZo7MEZhhKrracftECARKCinkwCdPUvl1AvLY8Sj2h5jXEiZTjT0fTVqIcSxlDRu2Id3MOlY6PlAHw+GlmhzHmrniN/AAvRBGXelYO/5xXM90aLvWd4WMdXoh2ykkDKi7U8J6UZqg5UdJ3FunXTStVTiX01LczEDt3OGPIqumGEes0zEC/i23P2/FAZvBeTOTBfEQ6skaoXy2Ne8D4pt679ZvnvyHkDvh2mkePTSzBKRL8g/ugGBYWx8G0yxKPLJVTYfH7AvMHEdVNCYWoS8YCHN+TJGfrmH1Q2Xg88VUmpW5mU8aKtSMnda/JZlHQtGlpfo4OqKlp9UuNa9SX9k/TGNIM1meZIHrVO/muVEJhYvOint/XOTPUX6IbL5Trchp+oYUDtnYbhuYqT6lHMaGXLBRHYjJu0IfiXuu6x3XYt3P698QKWU51799VqhbNxAUfp+OwB0pXROMh8pxGiTyuuzH389efVYTAiN7Nyg5MRu2oK/zjQdnCSq+dQXnRdFAkiTzxVhsbjZJiREtZI1NOATlWmRvqM2YyjluO72H8Pdh7efXjwBPBQ9x49vE8l3BfuP/Tk4BHMhOnFb/CiSXtOcZZu4eYzME5RGoEnrfKUMTqhNRrsQFVTZk06QUxQDZrKGjFmWWAQHC5dxB7yb/IDK2QVJ2OZ4K788L3EjMI5xIBWYDAEmVPieinVTSDNoTMlbXD2Z6sPQ0dH45QJNBZxHH2yH2Wsrc6fEspjpS3eZpZbTR/t0YdLTgxxmC7P4ggy0QhgtFdwE+TNxyGCVdbOtozAMEHpMJD5xR71qzgZCXg+M28IbzkqSy6atApDOG0FhBY7TeCTtxGFfVLjxhBGV/6UCgY0htJ6fuqh8ptaHCffvwtH+aNFl3q/U9cL7ChQHC1D/isi5ExBSVTGHlg5pULGpYpscg/v7eg3jhcsd1w3EhHUWHIko/EzEoqT94gQwEXJ9/xN8AqJQq9pt9JFRgwDXRdrsl27XXqa7trS+tvt4Wn9XdiygXXaOS4M13rNLNgstS/zziA4jGEKzWydNnnvd6sXnnoBDba1HL1dnZ0tU9bOujUy6k2fUnN+rzU5NhvMhxi1qPOTg7tf7Sgwz35vCe3CKXrXSxSbdM+C+6ZBtMa+/8/q0DpbKvlHZ4kU5S258DTbgaBip7/IwbGe8Zu7yd2dppTXpicuAL9S27qNbvFmE2+3oZl2GhLsR3+OA8iDWbTBTJRLaNQH3YU4By/jjH90L9qU2P2mWNd42Sgf1Sai3OZtR6VKgiFjj037YxmXwprRdK5sSlRdjglJenQqH5/+G+1hz3qLnVf2cL9/R4lx1x2hNJPDJj2bzbomx8nUpivV1X9//9Hjxzv3n335zb2vdw6e5AacVCREs8kclu2UPkupIiblwct9cs7T3XxxhcM/OeAzE+V93iem82AsfL5uJIKJHgyn/7DSsa4DTPO/X3dQrmnjxgqoqrbnE1w5/ziU87o4VYMU/gXViPcIDhEdtJTqtpKf/k71iwt3Y7sYqrHZTH7H511V0EuyHKIOivKqEXLD4PMfvbQr2G5Qc1IWwoW1V5I3GoGnE+ExjwglN33smM+6JB32QkcXAnTHOCMgquWxK4W6uIQTRh4tAoRc8VVIPZkHKgdYdH7w6UPVDrb2HnsEeFVnxLs5vV5JQRNST00CvBsvwXNnQCVX6EFScsCdZt6NK5uXOC6hF30fEociFZ+dPTs5xsb7Na7DZ88uVjtPHlg2Kdxs8Wqb1zm/eHj3wc6Tx3eRkPPZ3YNn3C746Le/+7eFeX1VdzdrJsQHgZBnHrAkOTpfnrx8Al0tojW/smf6xpN9bYPrObQpcrUufMxvkuM5ert4h3n4rD4/TM/TPX/43tByFEG0PoA8WLPMlVk/IUa5/3Sji6oJBazLNVTpRm7V4shrvuBcn3EquWgKoUrph1Ngu5IY4trW/N3Qv7VlqFVWb3egQMyIhRhRM5w8PRaR9Yghs++OLchRQ4HTCIJoQRG0Jtnm2gEVplibsPQHhKFrQuv7Pky/G03nY2ffPAGxo4iY1DjN8+K7ZYows7V75eToXZOAjM8vbam/vsReOQX1RBI9yLDUtG5vlekHbe2mM1oBgtnnn5emZsDozWM8KDaNBCAqb85MMIuedLhZ4URfu2pm0ytV6hZQz6OU9lAC+Gy2YcqhUr33i1u/KVGYmbKE5NVdMQFKneyockDmOnV+/L8wa8E0svdHUN79/9q9t/Nsb/fBLpIPpu2RQsILlBDti3RjKCk8z6EkhXL6GiV9KF3WV/kh7T5PpjDGTiyWzOcPF1BAMwnD8tonk43wiYfLxu3muaG1rUHi1h6/fO6MqJLOIJKoI8K49V8uLk8ubmxPaW12pfScuBCrbNs/RlglF6uEtVA8SmtAkzQp6tMF3HqeHsrwsUBIziEO6mdf4KB+0SaIMFwwD6LrCFekwNXVINIvgajAgQ8SloCjYCW39c+dSq+zGVXtNPnJbXhMmFHGEvdKzraiDViwGKsKLuvXI2dvpTQ+rrgfM+6qbMt6njN58X7trrtNvVMYW74AF2fHbhlPRKneIAnrX8FVHmoH5ZjmYwE2EWiUyF1wbEe7IWMDSKbrVg8Zim37axRZwxBVvIM4ImpU+M9CeIp+ma4fmhm62IgaNaktlcAwb/jIbN/2/8XqhEeL46CNxCYuqsgHJhQ6qJV91JSiwki82CQLGo1uwodiL5iP1cx05E3pqGnt5IA0N8hp2rTRd/26POXOoM6UmX8LBFZx0ChPydiKAB2fI95Yglv9Jncv3or0DDZjM6Vz8ePks8s85wgWebjt7/zlmx3EijpFjZK7p2WbxV3eXLr4L9LWglPgjcutqStW2Wzx2IQeq2pvcYj7Zja8na4KIEgZPrc/ir+3vtZLo7w/uzx/LbyX3VP2S00Hjp8NFDtHEXBBxif3TeCgqze0v/mFw0Y/lMZKhp7ctqlmph2AjsYyIngeIiwuqLwZWrzdD78DIwCUQzPx0Y4wh/RbNsvWg1IeXlzSMTf51NWH9QyGe1SDzzBmKe8GdpjafL6BJ3TsCsBkpaNt46BP/2q1t0B3tr+8ZAQoLp8L9xHYVj0JT7GQkQG3cwzxEPPihy5/GjOoFtMBtUI+oxsEIDwI6Wd/5+79zqbSizHL5cGq5N7Fp1PLnjzZLOMSIIBoKoERA/+sGDR4DjeUiz1GtpINxPdNDhcx1+uEoNbKYv5/xp9TrQ3tRYZ19MowT37JfVJJsR1RMwkbXyPjhuL0twZenGeQJeE3CJ25OXAvCCLIoEdWsG0Dq0K5dWedVJ4n2XzvWF2Sz+hmv/wrHfh4NyRWQufab4sykYEAa9N8U8+pmtbzdA/hv6eggq70TiKFL1jlEn2xUk9MYl3CVc4ynt3uqaFQVuxdbrHeiRLfK4GVzkDewcanOCxv6cckPWW4zYWCNY3Gr0nHLQkUNzqgtY1Lp1GfRycyF7pa0b9uOuvh9nlupz84MOsK7oIFdN2sK9YiZ1/klrHv7sAPSRxqZ7Ov0+TMVvlJ5ipj1cdN0Eh+TZveRO3kUO/Q4pdg/5FY+ZeT9opII/6gLiKzy8RtHmYiv1Eyq+zMrVYn6qhfAjytXvAFGarcH96bRAijqfTIFdgtRBht6KePeEeFEN/kjm0R9mIxvlzBpXoRgM4ulprJmHOUqYpRN6y9zjkdq9VIaxSUKd+6EdtUesv7kmnOW68ZbF5sFdiluWFsttgaybkWh0CjZIP8KnjqXXMqAhnETl86gigId3lGHR+s7hMjYW5rdy2rGf7313ZKtZl4PGKPyxbN0jUCvc6PhXs3pwTvHNizg1TxVKhWFSgJYe+oQbKmDRXJXqAJxibRa86e8u65mbHaVYwZdSq+QUJNsVbsw7Zblv0Gzn9ZzVjmUEkK+pbKKE1AaLn3clMwE1iaeTBu5mtDUIPoVL1lhPesKRYZf2HKRvOwvP/N/l3zqfQ7I9+iNcv21oLR5djs9EqFmR7zZ04pq9g79faDm1Omd2Z0nRsFC1SZyYvPZ3VQNfXzMApqrgnQExzb8+mlXL3tuJsZ1aH2IGGcn0NFztiO9tQFC+txila6T4XHfVFOUt7YQnSoHxXwyLg/cLh6VNl8vejsCU6yH3dCks9qCHil5l0H9n7zjQaexwpP7LXUtpO08V8qw7N/Sxlwvts0Bl79zGjKwdGHJAZSYKIJssm/zZ5Iz7RaQr8zfTG7RIRB0P7K3pAbQ1/kmcBPmazOEbYL7yiGToWcMFdowJaI1ufU7tdfCU7OcQBzz8jN2Wjlu1G40SlacLYVN4cd2oF2/ZNW3Jw6zIdz5OUR+y5tt4TRmxh+tof/761WZwDmeXfN/lDlrAVT2uwL30BBA+5dIoyUGqTMNYZf+NoU+MLbcKi57NFoj4bZmcIVvPUwyJh+drFWSL82mY7Si9pbHO0K9zeXVsfqzNYnVTzIoOOmS/vgJ+SVSv7mDRLfODPA9cno5Wy5AdHQ+blc07ppmk08pEyp36FYniIXG9XvNuVIJAubz8ESMIAqacdJE03RkBRB0M+OGdJMZYELlJkdCukEeujArpS0RXCSB5uzhwSWYHSlgbfpT9DLdPyjierEmlEEZofbJX8wHVzdvy3eYgb6FbNaxzytuQmBngLEy416HPMHLNsR8mf14S07yPqcIJHKhqrroj3QeDF126DuxYJUO8WoXddTIUbVvhao2gFIbTiCWq/knTra0AFTqyx6RKVpPIonR7+PS0uonucI6qUng6WkQZpqkw9+PKLr8al7mJdA55ntkdDA9MVsoo4WZNOHsG5vDbN0RcLgcAEe0omrZGjuUnWty8rs2V9Vos+UYPnOse/qdpUzVg8fnalbWjh3UzaunnvoaUJm/QckHtZquQ55T2H+zuBwfbElf6bTHf+tfB1S/PYjapJK1y7Ha39kywKq6J5QPyZy12g5ZFG6NLH8IRjxzAHOk6eccegnoNhKGdiyhw7JbV0rqEvl0Bvw5gj6dkOGJr9xIkS1jCc52rhvqn7UNJjdtVjAtxvXs1HuJUbWFn0Vc0nrtPnBx9zk82+9AY5fpQXZAAtYbzQ4EySrvN4tlbPGI6Vy8XLPebmHpzACZesgSmLrag3EpnxiGWwN3d5gsm0obpaEZMcp8iIapMmbIGh54BkdnHGQHPl7T5ttldZ5STSymAXbbtZU/tNRbcq9OxiwzFub8wiPEggPFqIkD84XTwEdN7bXMvQDbr4C1DdsXfRKiS8qSTCI2oYGpExTwUCT1NwCmh7idV1d/s0TeJQ9e7ADDMd7vrZU8RNqRMGgzyTYPLOn5ljmiQYnJXICQoRWupq1K4QXqSr80tSOC0aN/4Y1npEBymCay/cbPl3HQc9fnRvz3jX5RidJUYNFa0rNpup0341pmtspfnOX49XVs8evcMkF8KW13Xh4t9oxm/ewqlt03gpRLjYVa9Pbr0uO2qn++ibqPlBjjLl9Ar8Re1OWvr7zR64DbHwrkMO8nkS/dLfz9hXGr3KYaWIo/qPcC8koUuw+/9m1g7893qHRz959uPZqcfkqApsYVWoMa6kqjJgDsm7xA0QS0So8Pf2Ht9ufWy9IAeoSiIruQ4ULy7vgeZv/cysI1RYjde2rIEoGupVh3C7fEtkRdQhHnxse8eDffrilOs9vwZn2VgZaRFwSeIBnRat9yz9NYM5WIj9X60F93Fub5lC4KbIR0DX0Iyx4nhXe0yxt/f1068aHf8NNkqjSmthEh4GsXozo8y7zhziDRP4Cf9yhMuECvq7Q4ty5EhajE5Yt5n9jpYlRt9+KVMpHPKIXC+gqYowuTxnuVAIb6XTRIXsUCUoKPsaDWsryqK88qRrP7EzxVPoPSI2MMkKGRMI36sOzFQCuJQN4/ghGfSvped/r2op9QYvNG5BEpL3kz4QU5xPcOdOoE6YUtm7wLwSwfrm8K92sOJfttq+W1jEWwbsh8bMpB8ZXdZZ8mk2kEWBel/chPds2GBNvZe8OeqcI7eXRA+n00icggikCdf0q5ySUvhKek5dLgG1qbuawU5wu/7oAW2Ldg0zpfenzBYfEkU37htejhMB0PTe0n3iQFMOAs/VOWc4ThjVZFLZ7AYyjzOy6U6eeOPs9qztaH65KFlHYpKtDQ1oYTGxcVWJ1CeNwQWYkrH7Ia6HfN19hx71bvDdzBQ7IztlrxHi8XZzsmlxwAWuel+xUwu0Ke5d+7HKaJKUKxxG1vZhLJU+ZRRA3mTcanOnvKZJEpUMAycluz4lhQ0TCssJiCPcLKdGMUfbDJHZBTaQ4VT2IcZJntLmJPhyff3PG5dlMD1WRo0hAPVY+8r2n8j6dRUXAkY8jkT3YygfWyYj4ynXucMN04gIzg4X6wrCDC48lbOSAm5jNsNwvjM3IcErhB2lVcniQwWv1foW2AK6108EXThQ1EiTwnFGFjR8N/WKknqdHo1h/95R4AK6mYIxsDHL4DXbkp9e+WMJOmTQULsjAA+db+HQWpY/rToojNH77wgX38EvCfKCzze0tAUV9LqJixGXH1NrM9lhPdGQxVyIXTUa3uOJmObxbOGe4nCcs+Y49vopW2+0c80BvaqGm5BEsTIKocBvPxxAy2Cy/M6mqp2j+4qMJ2VNEXZtZLVx3C0ZCOq+uMkjEDTGoHFx7iuI9dCR6LUusz4Ozk84sUOfd08DrTq9iDSxBbE5ij77O0kSDvtOXLUUs9nlInsRLGXSc9W7IbP+8bF6G+gulBrvK4nl//gPrxs4jSgAQUNAOrasyiy1egQlkKUGKY686D486HwNmAFgo1qM9DtmkY6CiAIfD0uG/WtnfFqPdlvQJhiJplAbfJqPqVVVYd1FBuWcRcKYaJsPW3b3Ccsa0tt+C12Cm8m/OfCeIqVgzadZGNFHcTGP0u3RJ0PgsKBpziZnjOT+kYf7aV/RdAxG24Gna61GSyj/N8hs6sRMZV5vGzO+Qh226x5Py1LoDeGE3JTZDKXdkvsHPH+mL0SbnQWvnMGUQ0GdK6Trdbv5ap0NzFOcloWbAmr0afRYYlIOsx94fP3DN2VMzXjJ0Nl1fc1fS1y3Am+H+0kPHp/DB4j1cbIlGMBpiC+ImbCMei1+NCg8NZu25lkGdjwoktHcoIeZ9JK0ISm2xc5yeLNAL+XjDaIN+XIHTQNEZDkOdWMddzHVbFyDpkiUEFDCzxnLb/y3b26HvQB3Jyukbx8o2nkMpC3zfy/5YLY8jhq2kecpEhvmwgQJZkW7ilGXTjqexGHxuXyf5txyiHoVLnTLcV7E/7XV9dKjZci/jjeBLXdqaYCkmyYKUJy8SRnsLt07eHB3+8/z/n2AB/vnyf3ChOp5z9ALmrb0VzEL3QN2gdAZT/XnFvvRqMGPDS3AGHpxEU182spceTeSvCUUJjncCaut3ZYQoCnkFztxTOhhKwx6qPVwH++cNxqLemrsGXDhIlzu9mSiSKvRs2pICJI+UOo0lMUtLmwkODOvvVcbhm0oeCGt4CsTigLeTSz9pCz6YR77ufMduUl1s74O1RkAz7MaC1k4nDCuEaECyC5nQOtvwGsl9oJfiPIQPgl2R7aXIC5NKePKeKP71zuMDJDTau7+zbzWzwcJwKyXJTQ7JUqEoxI4siGPHuFd2pC4Aw0gu0PgOA04kThLKE/uLl/T4UgV5AWdP4ULDgfdRGlwlQ6T9+Q4qeiAeqYE4MZ55dGc0gcYeoe+R4MVWvNEJBlQLYSWBYQHdFCBHqaolbg4jNFfXoNYxJoLBF9gJLh+sIeVFXiQS4LRbU0Leu0NMSLpN5lUAoDzIrJUSyymtkNQDOXGGWP5UiLohrSzULaP3Tw5bXWv3WGgT+zj71yQ+oBbqyZIX6Dkd6FvN01xWgwli0Ox9nhWrPcr3nLyHOo6OLbIVekjgsQBydrpVQLBDXwY3lJie+JQ3stxWNUf+PMuUkSxqdJn5SZkDsf6TwALUbIkiNpjcj6lM7ve5FkcUrMmChlJhA834J5A89xcX3mgxLVmqQUtKDR27lEUpnzaux0m6LMUapJxKzFVNffr9txAFiP1lavA2V8QYHJmAS7LSbylvwRi+NNYtDWTttu5JGC54S9RVSLWTHdNcn3Nv70FhYzQYHWo3t1+QL+Hq6skldFn9iCs6p0/BQliS59GVDaSDWjB8YzvWgoLf8khHicuzXrW7QXWyQXrN2pMCgDqjPGnCM4fyXA956jm6CNnN/AmWrkvo9KgdOHFm47BdBg729BiZ+NzMo4OxvKK1B/7lB3d3H+7s005E+pMSMAdjaS5F7AGtI8jcekpfCIh337NVsNd39Da9hGTnH9BLGnuMcv3i3KV6aNMQzEC31y9xnyNVouFUl3HmVjoIWNObmIx469GjB18fI8jz6J8GInv75qf/PFucHlM0v/mpc7wEeMXGVdO0EfJXsSD0nK81gBNarUhXiQLuJNgihBddRWMMZNAaL9gVvBhqOxVNUTRZh3J0agcKClgMO8zxFMI5rqXqhuB5X/kwE/8a3oGWF5uXRjd6ddG4JHFgwJOUOPTnyUod4zasu8p2slZZCr8wCKwAU8jqUttpjUoaU5qskfZrHIDBNZbZrzlCODtXgVGtZ8cSJDPUvF11Sw6A6Gg74n80nEeYOc4fmMGuqmKZ56grBnuZQTYyzpP8sgz8iTiks0ayYAP5V1KDGJGIjCFSiigUFIEBIVCy3TvKKv5nnDlErkaxOHcexppCLkPYF0hl59eKMPFVSW9q/FunxOLqwsht3yZRfXXqFljN5/geeGd+yA1qZFqW6apk0XYdtW9U5Xa+ySxGcFCMpnnGXN6zo5t0xGDIrfPyGdPfwxsR7mSL9w+X76CpbPs5cJSen7S1ud8SdFOnZkleOJu8euJMyp9kDaBvyAkYVlKIQYO62Xox23zyuPbuZl7HUtJbe9Nk9EWMsbUyDYLZP3rQ7lmH8TW5XpzqNZjl4eRmsVnelt2pAAWEPIuDVbEAMrEeyHwIUfGpAtV+GpoMqbGYZoYJnYWkSKg4UhOQIwErIkVFRg6YveTWXmxhfUOiUsBVUPbnjURnGCY/MV0E5GKPcRNKbrnrrpSgXLlywkHmfAdxbhbODbLMN+ghvDNwxVuAk5xd7Yu8+Uy/XssJAKz+VrJE2IKPT/+fyfGqx+I7/hcP9oFTj7ie0xewEJYyIKWIu9ujjiU9/UA8ctg/j99cvoELX3aQP0dr++iaQ4HVg4sVIkKVxajjvbXdeWtusRtb1NOwBK1f/Nc0tPYHX/ufNW8QknbA88ofA6vu3Cxm/qHWPuigerC9cBub/zxsCdG3UE0gQXDRm0YeenK33OwpnCSjMlPtlIeGnvwXvbzsCRkPBphhy5v9QsFm7v1kifvawo6ZqdLWWBqGuhHZlXhTWuvSDjM7o3e4UxxPqK3ObnhbKAYM4pmJgEMTrpUvcXeSRPhZgkVHZGTBaKUTa5t0bBDZXPQ963Dml99LwXuEZYmOVrspgtVLLR5r9ZVcVEBXWdrVPklt816+v6WfvUGrGI07U3HyQ8ww+FgJrmbTs9onuCkAMGhxwlMhjPiuQxfvsONNbGG/nPnRTpAyK7/ZJUfazaJtE9/xumQVAGBaW1TeWqNGLHfZgCyeNqAUtxS00QqK4S3aKIQwKJ7Xo3SuK/drnDVxdkbNrUdQmhr9ZAa89xMvCM8T7Y+tQcOEOIN4IUXwK7d6At+dAcKoAlpIRhxMVK8BOU42NGUojLXj/m1iUhe81zwnSUmdEBs7FtY2tycrWeMKjDrBF4mZ1g1YA/uTY69vNScPg6Abv9+kNbPTaoS/DI0/bDwINy8A6HdiMJ37qwBbneT5LFRbQD0X3JJpyycRLUUPBgXCiSz2UocOZD4CC6NvaFfDfJYNjXy0i6Mm1aCFumrYbQpCDdaPh+SgQoH9QMg4f9T5cKTrFFsh3ZE6oKOC948Jk2M6Frh+inpWEt5dZfUzHcjutc9DKjXBu7I5wiz6KeGmK2RAe6aMFCAEaVo1DS8Ueyv6EXeyP9RlWSB4rXJboQmF9qwv2q4dVLWHOdcxwHDaT5bJVzHRBUrJGTHt10DFqpbLKbUfMLJnx4g7RpHWrWfu1movK9JFdMT0lMx24SfNNlRv3Zr1aXHFO3STl2eyphQymShkpMMAfMDJCRXv5xfVVHXAPBqms6RzNTNoiJ7RrGLbffuTaOcTaEuZKPsCp5lg+J1hqY4o5kUZO23vxaOPH1xD/G1Uh5jLT6ho3j36RGYVwGF5/ckIF34opgACYmBHzM1gBi4Fe6BWNzaWGW3C4g1pVI1ytLwS11WYmSN07O33jEJl4s+Kz9Z7gZWKrNoMU2EYbB2z44pUKJyVO9T+CnqkjlKQ1mOfeDKzTpULUW3aWZ4zI2slpCF2if+nyp6+gH+5XL29hEU1qW2sxBcVKQPVsXVL8taleuVElqYGg57ZPlfYPJSZfv6DVQR13cDyas7R1jnsj/N38IhHUittqmZLeeni80UQYCoeiOZYj8wvr+FvtYY/6uxBqUOS0g47iBsBtpAf7YbtxmEgf8dcDmhO4RSmssOUZz4G2M6LE9hUK45xcRIZcQJcn6uwI7oGNt7ZOdn7KxDd4nn5ehEJGnHfUtYnPvfo/v4RMk/PHpTo92L4xUVvIXlycFLXKusy22IRnMSFpCZ88TzoNFnP6oTXlYin5C6aK2JIhTJz9h30+udMcwNHIbXohKC2k6bX0o9Qx2HZp42Fm0huTp6q5dNb2EzNxUX7oYzP7MZSPifYw1K6JlJ2MJSm/jOFfetziZNnboe8n3jcyv1UKv4Ea1XOIvmF7m1P352uxDQZ69Hnf2rmgtLNIL3XgIVfI73WI5m448GxfL04eWnMta1lszFToseeg63aqKKHgsnQLxixVFPmFrssvrIdFww+//ZvW+Z1HTedubdJUzlNoXt0gObUiSiZmDoMuMiYO+Az59jtHMoIjRpj8TmJYjNrX2fSQevYpzUo4lVWHozSU7OREWw8kkdbKLOP2+q3jjVUAoli7VaodLC/0NekTLfqJkt7vS2bcwZHUygVuXbDcA89+cxNPivMu8NzW9OHMjXksuhkZdcrWE5pKfnBOjMCYwMIuOthn6IQECTp/SPZnzL7rMRfcbqVwJp0p9zaZ0AJmr2HDaz25z/UWaLeweG8K3eI6EYleF43Bhjj82QqE0/9gDk5T8+J1wzV5wN55pQnF/TPSZe1IT1ahtK0p2xTX2nH5r0GgWD17oGShDpX1+8CHx/uBp2bujuak+iPb11L9KsmiZ9UaozipHVaxrVTMsJoINQRFSxHxXNYlE67E4WHAsdp6o5EbCXrsimQq02tehiNNGlZzWpaj3CCI5XqLuTE4+TIM4m9QeSR46XXoM6SsVoJlc+1dfuF9r3qO/agF0eskOWxEwthjSdZU+cl3IZgEoI6uslsYWl8S5teArNf2J4i0G8h07FZKosTkn3ccHetIouJLiQA8ZWtHqbyAH83HW1iPr3W/6PtW7urOq4tv/evwBrpAdgXbMe56b7EI1wZiM0NNlwjJyPNdYOwBFZbSDRCcRge/u8951yPWlW79tGRnfYHo3PO3rVr12PVesw1V0cvhEgKJaL55kN+38q/sjBoPk/Kmfns1SmGSTrzf+Eu7fi9Fqru5njfijtt4q0zUDg9Cv27KMvd+pojUGMnmHMEm/xefdb9JqQX42E0tDECjkN66VtpOROtz2X0JyRj/Q2BnYs7yhaCWH3MSlQhNF+AzsUIOJQZ7K+H4x99QY0trKrWjAbh2o6dHPh+o9QtPBexUnS3GQVOBZgGgTddi4Vx79sx7V2eJpkXxIVt64yi7X71t6f/6yGK9gtqO0a4SljrY6vPoXI5D5+iMjgKjOseb/gW2b/DHQfxpopIB1yfFjzxr6sjrD3bG4aU8SU9JyiL7KAgKuqCM6t2ZSMri19sDG6VF0HjwmUAucHHl1CdFGfsDXsW+LIt0mjT2wNdQ7saVc019a3yOrO69ewYcgXktmVTqgzycM2H2RdMQVlIu28Q4BaeT5EaXosNZg/C6157GoETcStZm2Yn298wjlUH4ASpmfYEUmugFPfHTNb0Zy5NjRinBVxQckGhcRv+7UlJtCzEM9Ek3qL1al4GltUk+TiDauaifYkZ5mU1IhbEOsZAEM4KWG8BHHVlEu+5teJYUVhs+N39kz387RKqGy/kHvqDLAjfD/1lb66nRUO+asJ7r1mJ5vnSr1Qg3YAvPW4fXNGC6cmCH0Ce4NLqlRuGsF4fZhyWXqCRqmZCFclvfhIt3rgCVsbO7IThCYPdzrpqly0DhLiMFnQzwkcOqwBjuKSjyWvDctnwQPJkV5Hoo1MjAhkCLwLToBp9Dpy3NiNi6nEowcXEchTTm3a5lub38EiIYfaM6NJpbZHQWS33y2O4FwIBbb9k0ejdzx6gQBCq3O09/VI1ow8/sSMCUfyTRyqpjCWBIVd55SixW2pB1wSyWpBZ3n/ds7Fus7VbIRv7B/DSYHcsTyVdOtlWI6rSW7Cdb4+5SD3wxl0RS7yxWWf82LI2piXdmQ6wOeX8ouwDw+GxiF6O/LWogn19SqXXss83Qepa7bU1OF33led4EzpoXpfio8Hw8mnRUxQTIrxLGjB+Ckf0iPQKXH+At8x2v7bz6JS1r1t0Vx4eQZMGd+zB0dnpc6sBfE2I1EEoGszSgdZLEGBhYNcVGUJoXDsBlez2uSGzl+a7SvZtNPBhY9nNNlK6IwaNLhgNZNsV0cmCHLeC/qNfXfelmy+GpVZ/sPexSuxFL2q17Gy/bgBnJ8mMNVUrV3WD/j1MxboUdpQfb4lXrpEzdMHi7QwVfoeTHAzbYlOvdM56hvZczCy6uwUUjo/inCHcV8HmBtJGZt/pj1ZKv0YkOSb1dZb5Hq1VXAuE+9gwqeJZOwU9iPwl0F/I78Q4EO0/i8B6xkfQ+20Jtqz3nHwPRwb9C2gsXH0Fz7uy1os7T/dvTGrxa0pKpDK26HDn2zhucJv39PlsqwHGtSrSYG+x8D1sNKj8cghMSIUAsQ34wkyANjF3yTG0ys6pmUnwYiCwiExXofTK7dVRY4TuofuLE4Ot+U9h2ayiUy/I5drxIrdCL7SaAZM4KuWV3ltYqxmVQRUBqA/iSvzMJwcxvB1eu2VznEXN+qJoXdbxngLX+hZnzKWMmFnuX4xIny6ZxiunsZ/kTZmUw6nScuJWYMfkpGZSmaGAlyQ2THUeMiltkqNlHgV9TltXhm6Rz4ZqXT8ccxcxVJ4pbXYPpkv3gFJHSV7kiiwlR20CKvD44hxObHDlm1DcKkuTqqf0VyW4LZM3TfXsuamV0zbf1264XTKFwHI+EdmoS8a//is0mUr8U9eeKWp09y7pls0NvPeORLE7lobnha3PzqWs4OxJM9P+CHDJAQ0R/Pz4E44XKlu8I9IGaOEOM6ic7de0ZRlGWGkKM03CZlN+Sx91hioJMpBKZ2J96lX3+fh/feg3r+qmDPwStMQx71VTzcavG/TJ25RAvkWaoTocCGetOMdrQsqwnXxALTjTWfmrBv7y7T87PgXbwj9z9V1uKT3X8y+7lHwQtIKshV+0ajSoGEhJb2vIk++5a7MZl5YIxT2zahG9s4NJiEiFxprblA20rY3TsoYuGmpnl4Cacyxyq/X8mpqhjn1H+g1uNSXS9oL7/DUQj4f7r7pi6NOj2TAikSbU5Y/MiSbIjqrH3y7AI33j7KZkYW3F84JL1TuE0xl5bZhSCV0qYe+QPVxXvXUl5vwZZS9b+4/T5wFE3tjwTbEmnKGw/QFYIQGIQNkj0dZg1S+BRSJRw958OBcdlvK5bnEukD6RnzbjUFwQ/UmmIJL5Fv2sN0wn7wJZ0yRn7xOBfC8ekfTQwz39+D6IOChTv7x392/knBH4QSgT8ypprCPeY5nvLIjjQHCueTJS4HJdJ4MZE2Q/wnOIi4PsCr+Hs5fXww4zAg9m8VTKMTOpGLpTRN0Q5YY4ozklb35xdOweW2BQMwXR4OGRG/bYG/v8WRLpGILhGL8rSVXfnJ2/QqEFeJ52uFp87QVN5vPDsyNo/eU1yZDej8NhgBXDu45XM9wJ/+C5xTVKUM4J5lNMooq8G1z1FJykZAMLtVN9eh9r9rsfkqOyqy9opD3WTzGqOd+kF7lcczibFlQKycOYeLv/HTYvZ8r/Pts7jYdev/LuiGQ6Tx5/89l/3Luz5wWbgoSY5mbc9fMzzyeGKR/b6f2uTeamW71Pcot67SoGMwa0cIuDtWFWeLHoxxpZhfodv9+f43xOyciHlo0JzPSB9oDbN421wHww5mjosXsbI5r+7EUaYOZ2x4MnrgQb2GevIHwthYIMMEZo8fYUSCt0y3ZHCDuveqZrMezZ9EXJDsYTDYlwHVVyf/PTuNMtOtBwHG0hR7R7knQAL4osvEJAOwXshqiLAcnGh1EIVhENQhi9bRgMwP2j8s9/PIIOhfzyaMkOGdT/lYQ6lapOFcLFhBWncJIdXsMTneTK14f3tqQMgQVtaS3QghdOtzURewbKDJ9vKrHIkfCjTjlHlf3BBZ8RZdhkN7ieX08oH8RhYMSMOdDYgQJdotXe4BgNHhVSJ4qFWiW1RqVsNw5T4b0WJ1GTWy9Epmw3xIgve88SlmYYJYh+pe9t3F0Y0vcrsZC9X2G1NgDthWTZzRtk7Q9vaWtJa6ZfcvQNOUe68eVSF0G60OEfsqc8o4LC0SmbVCSPQGkMiV7jFgHP0ZB17eerw5uP8VhlDAKdYrF4K2O8jO968dwuyKvvgmqmOMkNDc9/fNXvEvqy4WwQl7N1C4NcioT7sHGCsUm96SjpHf1v3gsTW1g4xEz95idrEkuGiNQYaw3vj3DCsZSBgddM77f6B5yLfZ3/Ggofuw15uy+Qi+HazIP7sAv37n95D8IO9iHH+PeHvzOFAWUMdu/u7u0+/exvezAhH937+ulDnW246JMIAE0u+uzBwzt/xjX/+hHi37zm7r0/7X7zYM9+sAsZQ/rot7+78v77xH/xovtfPQAxQv76yUf/Az902qZRUPjZ5eAGHHSe39vl2+twiMh/BgBHkEwLCHohnDmMpuFguO4ymjb6Ddw7aUg9B+lF5wymE2zF+Vbk+UP9xlNgAqrWi71W30bFFOjj5b8D5xIuFabAjJdm5rBlEEyM10JDZiNNoV6A5lZv1HvpbsCubViyQrdVPfFiG1zpGreHJ3ePzqplXfqLHgxjsem2hY/2cpRdG+ivtuG9YuTLVKIV7LIJ+0cMOlgt8OCo6r8uTZ6e3IMfzumYvX05HtN5WnVYxHBYQjsYtHTW9vxZ6Ui9fZOupHxmjZj/WuY3dW3pq/RwvLkgyC3SHgNdR9/foVCTpE6ONsXyQMNJLpV3XbgnF5Xe+rZeHoyasJIBJNCH/b8DqCu6xVvZBNak9eB9+8NW0sIK7OqE2iRAvh+cwyK8BsPmd760bfrwGWgJX9XQRj9sPoPibabsqo9sUCmfya/OzXVSnBlvz6U26TaWn+FgTIRkjXdfsKG7/YCvMDoOAayZ79p+b0/zwG/bFodYuWug2ZFPIg4bpVrAMaSSlLq6tnPdaS55h29WUyCk8CxuyweOurUYUCd05c5QXiX2AHk8PyntZiQCcvaEK3tl/MzJf63XHG70bXEB1I9DpRL12Hcn/84HK7CbPOWj9L+4V/CFBt3VesQqBeuEOE2/9RpvH0KYIYc7mbk5enXbPnERbyNOEbmtIkpFkeQAz68sBreFtBup1JzONgJk22Clyb80SG/jk/3wyqPdr/fus0z44xJxNQalvrsQUvVzk1bdtzOx1RpOAarpxnbUu9y2heB79H3/8cb05MXPvIdrh6aKow9jLXiMwbWIDFnbSn//CmxWrhIuhy8I9Ng9Po5iDOjEx+Sbs2V4Qw/pSpAcWn6BduZPovEsXu3QFewz8TXIdwSJdT/ftq3z5uhduz2+yQYmiyYIKkTZaIvfrG1wNfxFNu4C1R2CTi9xk5WkIFq6N5A0W/bHf/xg2bGhU0Pux/kJblCEmQ9MA85El1oI5UF/8wR18awv2iJqqp6anCh0LUuRWn0k665Q1tH1jP323Zuj54eSSIFT7IQCkoXkTKtCnE9HUGTZuTg8MlRoBwFrlOw/N6hmbagBaq1JO05A5vHKXNb2LecmmZQVoECXkHeD/+MEKcK1m/aG4q+AgdwSmVTgnpCtqNxo+Dz9y8MH33x5r77uewmb4eRRX5EaEh1wvze/d7v0Dbg9Zcb6JfDY2Y+EA01+jeYHiNnEODCToLxyU1NYUnWuJlVRZ2aHL08ByjuxgW8MjVS8pMuSe+cSdUyn/PL8+O0RgJRvv3nNgmDRETRC54DrF7NX6D266cSxnfHBBU/owK4n7g62Wz/NDLH3e/Pztl/gMvRKJ4U/cK+puDPjp16e4pLW8roZ/UG8y4d1aqZ3mE39gb/BkI2qLnSroQ1mD3ooSyLwawm4I/fFWYdb8GLhYstnTbXh9F+pM7RwKeC5k+bgpyIucB014ZcjoN0ZRuuWi92Q3P66YzOBGdMKb7iyMBYIYvbTCDgqbvVlwsFFtfAjRffsYXGyj3nVmbbOVCyrh1+SXQgZXKYSNY95nAndQ9hSD9IR3fKU9a+Zukt2qQUmZptiaxeXhegPmEumFsDTT3UF2krctEWeR8lItFnMYbO37/npOHztMdNRswxAnrIdzjy46HfDYw7TFx3luRXaEM8xJKWKOY7lgWU1yfzRmrQYlL/WJi1WinD6r6C8eAYZNkLL5vry/ldP7+w+2r1zf+9vJlosQYxwu6jNO89NHkc231Ecmw2ZZJ8SLmwJjwHxslxTv54+OR+2ml6Kgb7D9JCSerP9fH46OnB9j65nosTTkBI5JKVkaLIl8zDq9SuSUJBXCoUOk528YweK1x4fvni7Oe3Ex4xIU5d2mSg1TUK5ENZ/QyGkcAF/9XDvi/tfff708d7DR4/u3WU8uy/8KDAr8OWDO9ac4bDvKqf+5QXiZdEeU87fKG4UcAwH6is2L9gQHz5LP0gDkvvf7pEc1l21Jlk+ISEfpYZLwE2MJmRgEp3U3xSBRZazSvyGP6OhbBEuIpdMFBArQewopWQ1xLoKH4t888IOMIjjM/qemBvdJHWcjbCLN4A+bQS6U+2zw5fAi2zMMrgU5uPy+J6Atn4DaghLNWylMesMCVK5koviX6PgG2JxRMIYCI2KglDpsrjybZ3IzQBFIF0pT2Zeao77GkyoFsPr19B2pFcoyopeEIHVsbgy1sgyJY4H+mX16qxbQLD1s4+8i7WqdWV5+tuuVK0LqalHBIgtus64onf81pUCmLQl3uhhWF4BMUlHTOJ7MICEFl6Cvs8P8QShwrfJ/gnpkSk1W9ZoKYqXVkbOsx5/uVKQ5bg6OvwxHMoVgPwLuI6LiqU3Dt/qtApkB3NPn7f1JoEKE0idN92i/r4MVuuzXTQJDvTsvE1OtL1UUaPirKkLmU7rnUI1dAfKL/udjVbNL1r3kvozvY8cNCloWiOrKnNfendFJ+bx4zqxP1K4DIy8ub5tBZTMiexEy6BwL7l5LC5+OeY3Mr56fLDB4NFouR5Umm/YcdbLvnP6CkUiwGvUreZmgA9JLn15yS0yMpBLog3ZpWFMEzAy9aJfttysw+OazaMkmoWOu30aQ5AiJdFze5QND7niscbrdm8Zwd6PcssayrHFeut1CLIdjFjm1VaJ3DxjYimE52S2/KoxMr2YGSIuh+H0QuIuX5jX0/G5baiZRHiJw5sArp1FKlrlpHjmpNK5f2yvkjUpq/FRO7W57NeOF3Esh5Qf2eiljBoJedf23I4agLJbba0Rdh6ivyV0bV/AYJT3CYG0MKy7aD0YraDJclfOSqVmI/kdZmRhZx2d/dkZMOdJnheXMxixFc0Z45ECgixKvgC0JuZC12+DC8YhGC0POsINzC3Ps0MddsFp77OYyJVNwajbkE60mUVBaDAFYVnI1jW9U2d3Ts6XzS4QT1RO8IsULJjEb7FJrgms2xVUtq/gYsDc48CFu9VG82uJpUbro8tWzRbDj7kf3yRaQo9D3Ho9m1YFSBDYwcZccmIpUEqAxQwQA6Crxvjtadk0s1BVZvN3OJg4uzfxgPI15LS3l6OaDJTUJZgj+OZ8WKLvly/NDIwG6kKbqAL4aoKsXztKL21ab5P6XTatQIW9XtgLb10R3PtLi61U+R6dSEtvYgtoDKz1My9io7IfgXtPXNqr1vP5yddE7V97soC6w3XjMB0EMo3LaoGsbmjP7jjpdgChnfr1JvMDNOnxxVYLfgDQjjDUrPq+loRfqr8zFVrOyXpZNZvNIhTzN5+GW7TKhZvF+Sygqv0WIUC05gK58rLv2F2iWBQSEWBD8fE571G5bV4aeFY4OMp46QHAiJoB7lkqXuk2seF8ke2YQ+N8NgC4txq4YrVj5Nfwq9C39a6ZvLPtyoqo6o/Dcr314nERqJfeGnlqemt3saOb9tcqaY3Kn96yxNPkGcawXMSaOThilwy6xRHbh9OecJqwHxAxeIMyJPCMTuPAUalBLuPtCHNLMqtYXlr9E0tN5QNbSKNwQ2xVHGyNRZfvhzeDDDlXnCyWjD8PHGaXXzt5OmjTcMC0jHpi9F+xgtzZiiadEDqXEuyti/rrqTenJ8fvONYtOUL5D9tkSOiFNr/IJBtiw2rfxiDJvOsGfyzhg7pCJ3Y0lqldXKO7KE1M1cMwSzAkUNjTi8NO65X60wrzh9/eFcUalaGhcPQFC2fMljZYm+tIZ3DecniYVblx8P/r2UvTvCw/8xjB0RvWwn89cxpqJoV1EzJVXTurb5mO2eaEu5F544yiO58h2cYywaNOD0qHYs0at8rI3qJ6ky/Oj2HEJosLPMuqCBj3FSmRTUEqxN+NXUPjq8lDtb0nu19hoHYJzwKt6T/emhpmPh7mWW6m+bpczjsnubxJm06IA5ZvwWDVlMwFxwkT4UXipM2JBcL8HT/rEO7pEuOH/EPb3H1wWqzHYxZHLVqVLMlR192uddaiJPd/YjT+xpKpv71oe0Si1HLjBiplAewJstdaI4QIPHkSv9GtVX6LJxjB4gD91i5hJVoLvHW28OtTyHerkMp34MdSD4YfjX8Qf8DAP3uLtbGa58WLTAXmw3RzkmsyFKRGkoe1eA6Cky9xlMnMB8zcpSrq6EZ7p57j5MUROSoUV7cMSyZz4X9IZz3w6e1KreBK/bvM0MwcTfvgyZEb0oRiLxS94wlIkOG6EWv4t1yrQ8F+9epaZBC1JlpUz6hYeJU997qadJ0gSS5wmeCxfE5tJfJoJumUbAamrh97IoRnxADSVLEDNeVFP/D99++QTINaqKjA6ilYB0dvLQHT/rNNH//y/6rswsgoL/W4jLkyNiVaedlR32qrhUf1un6tb7DVazvaSy8iqxVik6PlQTjQL1sdyDX/rxhOnCMQYHxfupEVQbLqLzZmXttGlSyYlGfk935obb++FGPFzU7sYFo+lcEy0Bva6Y/k1F9fKUFYrrED6a+9ZMwdGZlDdbZ86G1pDo7MJ1hTzNv5cetG7cO0MR38dzigpCdbjAG5rX0xLEtYKGDZrRU8/eCQfC84B/U0Y21M6GcMNi8zJjKNznKbaorN7WK9Az7UNEVRuNBCZDgPgwCEvoqMtI2zskGRzacldXXcouyM71HrzgWbFMlw6JEnS2tvXjlkqd4qN9CxSw1OHQHvfxE5/auUHzyJm49FxH1DLYp4F+r9XnxiFiktg5pPaa/ZC6JWpJIrAyqsgVQ7qluE8QNNeXS254rTQV7JpDX+pXi/XVjp0gN6heFgC4OktwFjLPvsjETzhAvtfA3B/leukIfwJu54QAgHm1dKMjETD3MKkn/AnXWwd+rQ0b6q1v7BQ5gv8e2YqDPUIbOephX8JI4p7UH9WVIuuDzad04qfHYKzIphAynnPdRNjcuB7HYYq3Nm3559f/T6hr51Ibqz62Qaz+EqoQYeiiCJC1T5n1apS1It7TOU9/N7mQjr6YuRVsM9x+Ix7oBE3fDTN8CjIPnZb6KwkWzIpEU5Zn6A64jnszqzI5i+rqFXkTe2g6PneGCa++LA4Zfu5D0g8UdDCxBjEFEfab0Vb4DbWux/fKqJuBi7FHntSfbC7TFRDzHqr+NSuydbr7PjNN/93JCZ4g2CMjTzfAoef/IvV75+dMeKvTCU/hprIERUTkxQI2bmLYETRkrYJuY7jcGLYV6oqdkTTQwxHMFn0Bz146GJdlsfpDX6iVUFMJdX7e6rmMJoZ+eq7r959gm/jb/b9+A5bz/gQ/tFb9h+c+xALInG/27EJTfsbLshmkej/bhAccDid8vWS+W4kA9hGOO5vWqQWuchygXA3SQ1Xwdv1KyoRkLonXEcu1VwgeqdErbouXYV4eeut00rSNVnuzaLWfNbejCuVQTq8pVkUCzP3l6/aJT/MVZhL7Rf7GXjl6LDthqxqgxpg1iiadQvbIgGQgb9MF4O+/z4CMb7v+9cB+YwFZmGmsBTIFXjDI7K2EJS4Dyu301V+vJNO3OdYGqcvXoKj9WhGgPdVqWhulN5WRIqShZO6kHFT+2wLsf11IIYtpn73G8o6+dGqdNyqb3mxB9k7qDb3l1MoKHIQjDS4iGajS8H8/N/yJmiL9plb5/90u35ig79S+nCrB9bq9REVN/tve68rvVrBu3ZQ0FKW3FXxlh5eXAS9uWr4pNXKgwXxLo00Juu7XtWim3LuhSKX2zRGrta7OxaKmtZH/+fvHGGJKy6gK6WObrKBUSyCqjqYiQxPplRJyDfm8aNioztLagziCmx0GabxqsGXfrF28a0yRuSyd0Bv92GuZo1F4ttK14abg+3Ym2745DfP4L0CP8jQYcHjOhceqfIj/yLzNnqfWlHAxajO/x8ye+eHDyiKI8FmSHx/GHdK6OR5C5C05nsxt3rtkWR9VnOx8Bt5fqeyF8qUBgagvQu7Q9RmAKYHC1sE95xi0VnZz6q9K/LOesa4pDRX1efGLZC6eh7Nhht4w32lWN7NALdht9qO9K4m5xdvh7bmRIRpR8bd7SeCJ1XC7ZbqV6/HD4fbF4/FDzq8ALb7/THpRHttcYVAMO+pfl5NSwxPByQ2aCrM/TDkvvpl25ePvMGg1Jb7dln0SkdYXgVge3by19+I9btFFAuLkvECNqe6k+TVCcDZVOnvbaHSFNvzQpIr1TGlW0bK9H7EB8HOU/hwaUDnbI07wnpn+op/Q3ztbhYjVGYaLhqXJKxCn1V1vxgaRPQPLSS5MOpubvqWODMKUkBKPcI4/ew2n/4A0zbw9dl5TmbIacZB4aHhXH4vLgCC/MKmd7quutWXlt726xCKuA3kAcnkrVfcIYUZsO3P6LCWOJFtK3s8Ia2YRa82cR00PJoPPMa1qJn8t+YnfXrlvLsZMjxoNgbl3T7qg9UtMXAu/qFb5LPvurv8psmZ0vDfV5jkrZFmCbOtRUBSQ0lpSDdaMrzNon3SlxahGP5MFobU2kHxd24sGgScJKMm5NJDhNfm9s0PCpCR6Qq+h67EjVsfYv5+12zrAX056pfcNWgPV1QQ9gXq2eut8pP5Tf3X5Yfo2xvKJHt4qk+uOxR1DhvQRG/X7zHy/2jly/vGj3kMn2w//zwOF6g+yKuyDfgh40d5IlSXAS62brHPzXPpEBrVbKxm0BkNunz+k6nfXvj5TlY0nDqHN7A22y50XkjVMVXJCm6oga4d6mZ8QR68eKfv199P8oi710Y3TzHWlLPPlfHuEg44u2rf4ZmcrU1N1NI2lCwriq21yurkmm8VGZQqCwq3zvddywtaWKf5H8n2+sR/w0/r2ZszwLihq765uRs/0WgE0d8ZI+djNYKmjTcsC1PMCGkcXUtdqDzHtxQdpd97GAjXZ4IeUWtUvpM512Cn5clvOe5IgXs5xj1KIjFsozxkpGGTKcoPOISlphDO97gej8GLgHP1tzGj7DfQE5+0CQKjnO5Pk9RupNAUktN9m4BdusPKzRDUrjtzT2Lqk/ayKo1UcIyEziaQKyvXaukKlEGFlREFsoJVfoyLbjpPbI7tefKHcWNmMCCLPPhcfvYO8IaWAlNAItoeTmeIDptpeAbij6dgtaFXAtzUIIuxiuOJcYXSygrhBRYoPqWdZvwd2XV7WsIPXHWV9bvFMFvh6QtkRGVHOsln5Oc5U5RU9MdIA4XwAP1hL4o77Mr3x388D/PbjjEiRh4IZzoh+iuNyaYmy0MOcXnqg8NnWsfKzY3ALVUaD2ufZMeD9COTooD7PnSYMV2ZK6tgLEtOnb38MU+CEiaNGFhd7rUD5zKAqX4sSY8f2fv9IdDpm1DeuHsQxjtc6BDeU3ZuyulFhx3hfAchcp6JuEsgYNZcvnZ5AyoIliVbpqFG749IugIBvNFFR8r2NvylCjlPHRIjH4gkegzI3DIfhmRSD3aL02lcvBxIAJZtA07T4dKum0f+7KHGzNU3nvPOwGwmpwVxXFQPBN6VEtYyYClpqZ5FnqIlD4p6EMObX5AANOedsv7PbgtMjulG5HGZxgDl6eZ5NiweIb87pb53udmjjcwL0t5zLETyK0yP2PgVkc3dRuEeaQJ5hnhC+TaeFaUpJYqlBeXu7pketJqDcOmKUDTotmHiO+C2+VO++3XlaoITagQFZ4d4snGYyTYpAUJscudWvoFTjMElLnhVEM/IJOtv35xC2EDVoevDDnHIF5JtBDKwzrRMaf7pMajuq1tl+ftIwWNxyZr/pAuQYTxsd5NYuPD//3koxv/tn/jxbc//f53P//mwyPgOVUunFfc4yru6rl0DWBN0QxgONauJ2p7iDV4EX6miffX0ivt/XCYZ7bbVFaRJ/wDHljoNr//HSjr/gFl9WVQal9Q9h+o1cj3g0ObQSPoxM9YJeLsDBmKNCpvsMVPfovzhB4zur1ldBLX4WjORJNSzLPKyDAY7QyIUseREDWtYcEfdRqqqPTip3LklgNs0+x3CEvhPrYuD5lgymXxx1ZakI26pI6afctKimMdwe2SPHL2/V1IjJIzz1CgBf+sRF9WD+xr9BkVD350AneZngxFJRIbGBcDeNCtQEekjnIheD0conELfL1x0oONISD2xq9AlxkJ78Il8QcywMjVenCIBYUGVGrn5s6MJ+G10vnIwBa9VwnwBoPmxwqE/hGOkm8tY+BuN+/QqX+8DnF9//FDZKFwCqBcWgXxoWIt1XKXJ7Nq81BgbvF/cVD2m9Z3aCvLS/Hfet61BKJAwLmg9AOt9dk7ORdKf7VH7MT0bE3JolevzlV5yxL92g/xhCfsGkbg+dvT/Wvcqaevvjj8R13/vwfHb4TY0vgccoW9tqSYeGyxsTCsiy6vMiloXbcazaOPepK+/V30y2zAXvDRHIpsRh1LTTWeQjgPPraqp43p0oHatihM719WSfw6ZOE2eYObzjeL9fdyP3J1lkCWOZnY/hlXL/8Rg+EvOxmwah/QT3yHpW6bxIgqwXnrF3wa5BEfd10nmf3V65a4Ug/OUqakCGLp/v0T1sf/U4DgyIg1TWjI5bA8eWCW5uymdpWAaKDlEBNl04s+SOfvehCrhSqNeujLhZ+voxK88Gs3oQTc+Lirik3it+MD5UVRta11SKIQCRYjOW/Jynub4fm3rLDhNL2p70aVbiZNMh5a0s+RbO5CnllcXv7WhawQCocHu28RrIgXxqLZbGIsa3sbMcfmE4knS3nbksVTsuk3niV+mlxGs2CmX2Chjc+rq99lCA0yNuUjdkilI00CTjLDOiQo9IITxc+EHBtzjq2Xs5aWnvsfS1Trf6OOLN948IDd/XoXBHH/+c39e3tPH9+78/Cru6zD8G9RxOGvu3t3vvDq37+NEhGPvnn8xdPdz3mjfsnaEXfEYv74z/f+Wn7oJNVdPvsRUqCrLrNBVGG5nNJUii0pr+qaXo7MM6sc40xvPc+AI1ae+Elk35qBOjimek/LJjLEeF6Xp5vJ/MWvFxcufHxRBtUK8/plHRfhQMuuYvfDKoBqcKiR/SsgGlgDDnuWhJldq/y8O3Rst4u9OlV6iKSq0i0kfWiXn+YZ5I4P3aLIwpKWqEB82svXRNc1TA/HESudTAmVtDiHMhE2E/MIKv/fbbh60RT3lP5ZGIm62EjE0pJ4LZsa2kG+AWM4OK7l2sTqvWmtiKxR8oP+Qy7i4pAjH2CWmniAD9d0k9wYVnV0+NJSs8dveTA/RG+Gr18cojtdE5XCno++LXQPSw14TTZ+S9jT2mDly47s9vkCW4xZ76K31MzMXW8J8pnvvGnGI400tTlr5VZwUpoe5SzfCE40Wk6UcUKj2AlAsbw5PU9Fs84P/FNJufjdOdzhJ2//Yl+QDIen3N4bSPgouXBprq4v4PvEUrG9wddJKsmssGyndzmU8UHa2B3rj/JJ6vfWJqDex6xaucIUHhVFMwNAxxUYvvuXkmZTRSHzbKMv/PPTYVgqaUNOiY2+DmCvK0di++gCrbFGrO5JE/6jUkheAifSZ0cst0Z3lCzXn60s36CaKt03EE0SP03uTryCKcn7Zz+0jaEmmiNFV03Wnf1Ql1wi6fZPzqDbbl5xjaDKOzTIxVJxxbVEjsV9gNnOLJ+wlV2R9NtEd7thdUB5YB86EqVLd6DyjfB37pDzV59YKa0qbwHdfQQ6fma02HXiUMRU3bTPdJ1V6xaFCRAs5e9k8ZcOarCZP/ZKSiUpeozlaivePdwuiNzB3egU7FP5YVF1myvfErWy5Lbf1PGhUNCA9sPfDVLaBzMmtGTAQznw/sW3URh/SPXrpZtoYiXh9KPvM2MGjfpivIYlfaPuNAYUOejcVzw1rpD5w1VY4zlkyk8Lgq07itcUilCHlTKLIahrZ+l7t/Ms5COvyWrbV56xbFxXNNvC1YZtBcyA0ynPyzM3LNwLfQbsDh0EWjwwon2NYG+qQ11Eql9Xt3zZ5bJaZmZNTuALhE8jtlsInRjNDdrthZKJGH3jO/BCResyyhcI7Bj9kpgbwfyh1vaCCg7PDYJKAInGMmu1n/jdlChWV9++aT30s0Lb3LlO/Nwzml1cWq1Ly/z7oDczirIm8zefJR1pEJz9dldXrVo3R81/TGZpF41MzVE7MZp4zkXS08AJd8/pdHOP4lR3XuMpXewprJA6YreG4dLk2zC5clk1PJMYfg5VLlUF/jnn3hHIAptNI1btapTPhAJH4rK7OkvEPPMuq4ymeIaYkGMVVrAA0rUWAX89scwunDXMxkG/Z1v+/54fnh8ePDZ1+ycscOTrvablnbzn425ezlgr6NU2diknalxsA5lTZyJOC4wO6QHVVGxB9XxMet/WeJn/eOXjranOZIcYdMfdEKWQPBMgIsmmL2XqABF0nYScTjSsbMboZVLwRioe6375r1lRyLMII1lHVUOF/DQlEPSvkGlW71nrMk3+4LCx/kdxcjpKeuNjZv1UkUzz4dAC6CmE4T2HnF/UMxmWc5LJGNC8CF1rJJRCzg9FxeiAtNWI0Phmqpriz7I7IOx6epqe48idjBwtRMzyuLd7G89Md8ZrNBsXjf7FNX8Ib5TnGxmdySvn/qJLD1v4HFEoj6WNzDlcqG18J+pwjCM6SzYpYDsfnJ68dJd+bttuijpXatBHk0E/z37G1LkQl9w6rg/UFtAlXA6FkinMNn9BG4uwD36TxMXmp1Yn4MvpAeIeiL0cA0lox96/cCoJIaz1EZMRuoMDrLx6k6PqDzjqlu8eT/Nwf5PkccJUBpGFbb+mhoTVfLHts51mYTcVQduMSII+6fRnKrmPSXcU41X/U/exuEY7QlxQosyk9/JmaR2J/Sg/Sf2+U9W+zZJ8fQ3BmdUUOA9rO04E4MoCs0GHgnXHbk/0lX0MVcAnk6cwmStjmPLH0mvMsr4Edg2+xt6daG3w/3Fe2t9d6UDPNVOdwS1tNnutMgbjAOM1sxusI8IxsSdEks7wvu0493dJWrlKOXuESDjtqloUca0p26+LsWu2ar8kbcC1LuM5WAh6EMyaFV1HxI28246xQcl1uPlo82TzhL4evnEqM99ZDeAy0TOajjHRL+qK7xXRtluP7BIbxK1s0Vy4OwcElOEo3mCORq2y8pio1TpRgju/UxcLMu+S1cqYFDbuZ7TbDJs8/WH5mFye2j/lpOzdD7nU29VxNq0stFZx366r/uFnkV1FyTo5WmIdXUzQpuOnneYuJBe8JPFc5kDxldwXluWCGJlamybtsphuxCLhr31JagRuj52PP/rov++0IqvsiTlNan8+vfL43t4e6qB9DmsqBwExXuuNCIBaZyIbDcGzUyXznP6gzB0OO2CXr4TRnKs9hCgcIm6MzsnElepox62rQcVl1I+cbD+/eSL4hJlf2y8fmqblK+dDQyyVTTTfMOPcrGtWspjGov1kebwrexTKA/5gYfmy3IuV3AxcltnE9LRokLeBd5d65Q6H3bekXxnGq6mQ60W+9Q4GbAJzCIYpJ1UQ/ixaX2syehc+ZCgvqjKaIkj+wm73jxttw37teOtio1p10/1/4OidaMY37Tqj7l1fNn5ZreONcDEFuYFUTSWbWf9Oijs6AbxOTie+vZH2DJQqwR7RY1LixJ3vXWgsuKhtHa3SmqseUGL29Z7adcV1GWGI5l2lteGPUas9HFgiJ8fcVk70XoM0N1N1oTFzcYChzlY9TJy79x7cI5LpKf7Y/VuVQp3jc+KEzyH8VS6eX+HD6KwRjWSRlpQOLdYBR0YP3KmRtTF1pb1iZXnLwNiU/2BSQz6MppE9Q+zR9PAJFI/ZMlLoSfDaznr2kpQo8AQiX2TJkUEMHhNxDKZvJ84qZqG+ePKDXqLkzrB+I3DZ2zpDoCcCmkv9Y6PHdUZB20cni0AptNrm0cQTfbMrCus3ur66ALxqkDkdMawil2cbpqcWvOXhq8MDWrLP/uyZVg7F8aiZsZtgUl7EVF2Pcm64+A9ak2csc4V8CYMvhk/lyv0XTvdn5CoiMSMrOTMs8YkpOZj2owPM+c3SI0IapLXCsYUOp7dYaCF9lRY/TzJTQswKM0TNHxNp0hWU2OXkeg0zG3U73pejHmk/Vs6rX8plYnxBB1FNF3l6IHoMkqmpn8ZfQE6H0zdarU6J6xgO71otaYeRI1RA0D6aEWLIkhPO0JnOLJuQY5tHWIUzPKZGza0SQ9xGuWy1z3tFfR0YGRojmnj+4TCDMsLCgqhNWi4GA02oYr68L9K908e+PLqiI2O/YQ3xpYlO7zGJYyNTXX/SYCW3M3+CHxx6MYJbpODajsE8xt/sdn+dLys5w+N4slUX683g7ZRFR/SgM0nCqtkCSQXNliWGJ9io6yjU+/HhJ71/L1jtjXq3pCV5/5gjr0xmKmCBICtwXVpGPUyXOUs+KJ0oBQfBZHVd+TnBO+MquggpBEx2TIJ1LACsG5bxI0RA2cth+v6FBo2XY68EhqPvqDvQ5gT3qzU/R0dGd2ivVTKPgsDZJSoSS8XGWBzQyHBKXJAMYiGyqKChBrx08UyZ6Dj4J7oxAVfPcSwnFnNT9WPWS6bRgjY0ldUjSbTG2bky1Og2ixDKxvYASuHYERVqvRla7VqsAM70eK65zXv1f8xhCq8jhtAGc6nOTeAGoegRE9DbjdmdIWCKrO1sn2e3fTL3VyiS6VHxH2FS60BPemCPVcGWKBqhfbmH7FmvyKoOys+ck7WP5fe9qaIPX3tt587N3BpZ9TPT0gYLJ7FlmtXmeGbXiKlgxxxWYXX8+CfEwME5bEakVQG3Sj8VvjXfpr6BrLOvuIc35GFHgZAAjz6+/+DeV3fuFeDox/8Ki3MIqu2dGmnoi7EuOYu0YXKODkpdAP9uqH1Yt82+iHC2gBsauhlYcm3KgiZjOPub1xhT/D82pv1NTwBw2J0/uDDV69GXqBGgWii/+Um3wWlqefVQhOC1h2bFQhKWtMLiJMCDazJxOd/Eq7NkhQAJ7YEFiIWdQKJatLagykASA8gNGlMJb1IpNfwgA4VZkFfFcYo87+B0BmtAP6GrlQUI5X38w9FrcJ28vIsuKNlapWzGDINJ+TibbCvU1BeemSYUcMZowZLq6EtLUsG5CYSY7Rc5lvEvOaBSX4gGays9Pg2ss5vwe78AtecgBIwGdchCVRse9jX0Yii7PJKRCmC0437TgMOzGAj+P44GVKAdxa1ogOHaHQVK/BXJIuR/LotYj8Wrf2auEqon0QyV+qu1+puf+GI3mcR+jSyu0FBmSqsukopeXkcVAnph2I0iF1Iuok4i5hQtXrfF3CxBMlVZ9WBRyj2WCDEhvUIEXYZZ3lwscJ17rqU0mFUpaOxGzHwYM0xZwkzujao2Q5DjaNJbnLwTjvpiwPu6RRqLJyAcvDCeUDE5KkdixeVslJ0jo/UmKypafKlD3+TIjZk/7KWApvaEVjJqWUVqtWh+0C2bmTPTALPSppdJ7spwdnEs9SqqFLXcq+62Ras75J/ZYeKHvrIJb+l3byB5cQO76e2U7xR1Upfbl3UT2zC3GtTeh+JN5HqM95q1wbomskKjKavTeh9sE1j/0LjdqnUq6dYEl+8YDHSaV5kmaBbn27StOgv5qbScuBS1wjeIhvm3bHuV70smX163XgGYVgivb2DBYYUorSuTyNhYAm1m+YlhIBhxmq2NRn5JSvnyOxBFjQp8glCLZYz+/YnFjJD61Lrkq80+tcrhefEAbPt0wGmNFaOdXYZJAtmEDoDuORzjeH3zFavq8Tz9LmHDy+p7F+Log/6RihfOoIZTpeZUS6daFeKhIOgOJQqEKPMQEpUK/dnaw7ch//pg/QUFIAXAGOvPvoVtylVR5GAXKt/GPq+K2qQI5LLEZS30CIxTUIrQqBe/6LTSY7CBgLCDyAjsLlKTEx4lHJTJaSaH1WTgvmRgxV+3yewLKEapxN5bQOhtqxmdPlGfKI7wr/cm+D6G+RLrNSZqBas4uhimnqy6G6Dh5VaA12rhYVgTP+WUDQHw8AWIQlK56uTKNvwiuA/Zk52wIdy8C9egSdCfQbTa758m03b9thBwJ7nUkh51LtjKuwRDEJIv6oVLXX3t8PhJrGxfwzo8OUCJWAx9/zkJzlrN2lKfNx2s3tp4r4QCInpHr85fMXrgxBaLhyClFe5HkAhtrmd7QTXbZdwzrLOsb8uCdetqHWoLulJH2/azvz39Yveru8W2/W01bTnRMDB5x+O3h6+bizNllO3tugqZmNMXS6yaHZ+PwCaG0g5+sqHoK/k+8O+jpoXI1NGTegOCJfSDi8dIdiYKVOpBZ2hO54AVU7Sbai1R66qyt/tW41nx1W2+G1BrUZ2xaVjGe9P4bwZ9b0jwcoXO+HBUdzIKTQ69UgqJRkUKQe1phVe/+4Jox7zUnvcU8sG0S2vqyUkls6CPnCDSdpeNmnP22J15o7qLd7eYQDcoeSAdnd0jN57Tail+QMvXHwNRYN1s5znlKo+WrIXq72H5Xf1KoPeLOnrwhyzJNCZ+CV+klvxmTcZRZMaePxABP3dh2Bf0YSjER7OwqYc7jhAm3aZBplsCAbgC0WQ7Na0iHg9HY/EMfuLA0ljX4P5GP6E4jtQaQct4ZdyfcyaN6OEuMDE8/4m7PjiLouyK5mBQh0ozizGGjD85B1BRkz1cPLUQdHXqI2Wm3xu7xHWzaKItBBukXAeL29lkt8MdtdW2+GIJ9zvfV7WuJ+glHqz7CpYHapnstqmdeNuDKS8AVTC/5m2nlXOqmItqdGSKkyug4DaTzaKn+q7l33XXFgpv/pLDbTdvtQ14I/1tusPy/L32jZU983I92hMq+UlauVyh/Yo2yDoaNLg6gmxqAAt3zvJiDHwqAnJu9G/2WkHzEK9jzyQi9Jxwo2mVSu+w72rsQdvEulWJk+I0IQ0eqHhyPymHyq7xOtUx+bock7/hsPR14Gel2xNne6efm292QsXJVTfnnGrVgDvqRjeZPwgbq2PhhCE9MAssiuZbxNl0Xv34a0qpr9PtFfoB0ooMVpcMtUR0vV54pvzdwEgEnjuGS01pwgyrssrs1RP9q+KuyevXjPTxMXFEtO2ZXwXmoA22MWAoPJ5+tAqOtH268hijjrnwKFIOkuXC2J6LouJYocY3zAu0Cmxf6bgRu90ZjCngy229tt0EV6HFDc5P8GSOY+TfijlL86sr+mLA5zY3qVdEUk+8AXVW3gU71koyEzqob2omNKVIlLFPUdT769SBen/Pw5bPwxiiG+EU66Ts6mjC0cF7StQgRjXPUhDYOF+2jTpWqlFkeg3aQud4SMfmuqDnBXF81nGMEJuGu8lzvaG1OVtM/lOXTCDvpFEuVBJcuvtpfHJm+11hk24ky/lbOCGbQn5J5+hCeFQH3Y8s/ia5gE3Qp2UPZnk/igEJLAX9L4gKwEYmX2G3sGE24TtCd7iqcN0JtgQN/GFG2kILUKo34fQoZcZ0AGW75Shm9N4WxJJQxbluv21ct8lXuym/zedeCxC/G1Oi5X30/oocZyxgkeXRZUEXP0fEPf52Yy3DMtk/oxcuztEcEOzv2zfD/QGV5fkh1O8DNdW5npKanA8aPOBc1EO0s8yHi6fhHujTkfM1OFsGP3Z42ZfxC+EoM4KxeEJNWXBG6CxyIIGgIgah6liRLAMHyiUmnVtE7QorQq2ggiQ9n6o5g5FCOZq6Y/TQK74imuUGoyKPli2rqPHi1OAOSLI53SKekvMTfJuzPReSS5sdEdel9Eo5sjHRso5k66G7AC7oX0xL2cZdl9mSFPpX2JBcdrF5F49bxFzLg0UWW26wGVhoLCYcQtwM64Uc26G1R34lNTzbEQX1kMG5UOS7A2l5GBHlAUw5yzAtIo52QpnCDO1Sp1Ifat40yqsjPFP32mm8DJohIkkN7vRNeIhtGEdPT3uyG/TtLGcDxT/l7Vwobnhf14bpgO4EmLr5j4hKPDx6KT+9LIfmlxjqoLbvVlxPoJxAcfqW0pzaSOjlRXFsjksUnuKowN3hsnH0LmUXr6VbyPxM4dKp59xLuic5+tkZLMFkSYRYpXcYHrHPHz5+fP8R2cV+tsDvctzcZh5ps1zU9HHor3VtT0/FtW10j94Uad86Cysqb7jTA7osfR4tbA6nh2ww8veV3HV7R0tWH9QunsHkFIGAAh1fU79GYFw6yiYK/YJWzBMZYz7WZqGZKj5f3dKQE940gMkzp7JWgKyYjdGRcI7t9B39tZrrbN3T+XOLbNCv5fQYRmzmDHAD6U9Ch7uCt50A8R72+1pvY5ZxYxKj3OZXteGB6mroadTW7JZlvyi/EeRjuSgTJ8ZFcavz7NYwcP5SfFIsRpvB8VyHfRjlgvEqROPNx71Z9m4wUXOeq1WwFJMhJTfBFCoeK3H7sh0vycQVeLEFmGf9jCyXmvm42b39ntApFV3mtV3o7zDx2ReRzURbK8nDbxT5TSoSnvkrXqEQVpbM6EaPFX8kmmeClWVr9LoLp8YPPJg/o6eTblqYOo2ebAGzSYcETE0xuI87YhmUsp3TQwInmyf2Tn+eWzBoA1brEYQ3dKhuG3lgJWEHgsmmc9UDTrEztdejOT/j2nGz6Nh2LndDVCmvjiyipRVTlKrvERro/ndSCRsMcOFsZDE/YJikkzNIrZfwAvODcb8hDP7MyR/MhIEWFirasOE+uPKx0lL8Kc72ccfqwzhFU4a/jUSGkSCU2o4k/Rjdi8/hjfHpiuau81QwY4t4Wp93GPg33k66iVEr1bsmDd2isSxPEsyw3PKWE5kv2b+jpm5dqvtjE5fI53fUEuPuSXthwEfcAtEKRX7YEOWdVeXUPWEpnRosc2k8faq20m5uYpi+eFvvbivzqzB2eE/Fk7CnHGuSAcih7ol1FRlFIaJndd9C6s3jGuVSk5sShDWyISvK4xoFXXQEfsPNQ/Ce9XdBovWe7p1q4/3OamaQ7lh45gKkmyuujrGMoeqm97BXt3kYLeA9a6syjd5eiGleHC+53d7qTchlkmK1JHkk1MXGsiA8EjkkTFYsmU2d+y6+xvkyw3YpwRdnCk6hWDhB4dsRxFrtEF6Vde1+/rYpPZMAQ+H1tdpTc3BU1OKb9s5+HFlqawetWFS5BoF270bQvMjUrjFohypzy3RsxQssPNe3EuoR2hz77czfVDKgMVdUROj2d63Kaqj2C5in7z49IOty1aqB5u/vESzU3YzhA3/M6+XE8z9njiFyiDulqO/2pB5a+8n7XwD61mZhHyq0zvEqydpsuKLh7ZLRuUNSrSTHktF38xOcx6cCMyfld5zRUZ4yO1LhUPNd5wFv7nntqA001vGdL59h7TSHzmpU7xV6Daonui8itPfydP/YUVOz+O2zt4zwJ1eb5aF4dbRt4oC1nADl1c77QK5DQC2dzc5LS3dzy35W7k1MYjtV9NFNShXMK1ixsx8+xyt1/jBxWvxyUDY2np3nDTw6xioN9Nt5V0rg6YUTzgkYbbR6/s0eXQkdc0TjxXRn+OZrPVPdFFevIMYZ8y3Pv/0YNMdh7t73Wq9KSavY0gZiMS4QM4yPjxXHbWOBC3Q56Idx4PKaqZJXopzWGaYYl+coUKy0M/IgSCa954cVg3nBDw+YWS5dZPwEmI6rN5jD+Sf74SvaXjXJo6KGFwdHridb63Exv8eAU/G6VfyxHPM+5ozLmmtqLCs3XL0A+x0jN4v6YK+pbk/FjtIReATo9Y0Cprd/baiqxSrpW+/wXLeU1xiJ+rMlUuHdCsD89ISHqU4q/Bv4qIlbw97O9N0hu624JzZhQmtXFoVl1DV8MrW54USXINbNC3KRq8LLpTS5VKv1KAQ90wBgySFcAFY5Hj9eqSt1j3XuXFhuXBTBgsB4Ti71GSVCcyY6MYJ/4eVpUPtGemMvlKNU5LR0DB9vZQ5H/a6JvboYufeayuDyIwSyLf9Fab9ULp29a/PeDaV8097Vg4Q0j3orEVUMr/os0ceHmjc7Hfwzex3VjLQ7I78cWQLpX665ql6Zvg+I2jBsCIeWwTLRlCOVnSla0qjrWyen1RyMk0GiH2/mnaO0H6bZ04TXim40dstZ5Umrlu3UKTP7ZxsJFSQukSTd7SQkfKbjq187nnHsTDZbu/Tsff+y/+aIh2XmMXtmdFVDWWSP9arZe2cv9HqVjkBu6qVfueZwc6ikXyW2bUsitgUW33/87TTgVRbx0I3C9WUL6wmULL0XTHxqRab99fz9Pm5xFH6P+kJm3eCPvP9bHa8wVHUTqXYlcyJXfP6c3qsBd99yrDMOnM6NviFR8/kza6Wv4VRoP7h8Iw84b7TGBG2LdpywNCaB/7jk4/6tiaxZR3GDIiwAFEx3V4JJjnbvazKkNTT47xcANLvn15bgGpFn6+WQSpaXsFEuk0s543XE5URIdcivVPmKREqilM9P0zLtalm7k6bYqm5UZR1Z1Y5XZ5j4tP8ONRdfL0PxJtfEPAMFkXIxcxVDdcGiDhnsXeYq5DOcpUXSUkORAlk9L2UN2wtUkcNabBxLG8ZhHGSi3N3HE0+w8M1UQeFIWMQvzo/5jXYE4Cs4yRzUUOS4mraZ4Z/BYMG/F1WHKLG8LNwdMuu9RJezOJy49l6qcHRnj3rmThfBQPKRKGSMn8JGTvn1s8eOg2FJS5OSaO3m0ah/SOcjAZO8rtVGAyaHlf+Quvxg97N7D+C6wkFh8Pms+ifl3m5s98UbZN20blj9eS1YbNlWXlMPLi+1lvX7vDKzJMVvfuIlTA/MGn4tpFzERAQ8fCBnOLb8saQRwF1wqNBJxYS6u9G8CaxqO5SO6tiJlK2JKprpdY0m++y2oWYq23SWbd8ZjdY7W2iVM606Bf2Rh87a1Q63BdHLzn1G6mECABBkDOBS/p2+gMk5iBvZEAOovxSbGZC4yP1has3SA7I1AG0Tm1mQP13oDlGRtxvWyWU5YWz7Y9jepjpvJfQPwIn1FqjCOeRYWlZ3ScMHzwHAy4LreWpcDt3L/JzVY2YA57dir2OCaVdvPIq+1qLjtRbh+v6uZ00WWh5dRpDKNNporvlFE5xTRJ3HCioT6OGymrJDxlaKRo9YsGWllNRd6sLW4q5IuPw2K9ZuPrejOGCBlcxNgtw7Uat4gY+PmsDZ1p/uf3X/8ReGT1lw6w+jvK7PlGFvO+Hg8LtjhxgJ5Fncxjqom+LSPnbOevd6rg9McZ5DFVMidzXAMn96kcvsi3IwwcAzBjkq0tWZdrHQCwzV2+1VOrKiscpOBz/gor5op0G0Fyo204oIjEXYh0SaS9RU9vw8etTdlR7TM7wW5uH4CN37953rhK2YPForcWjDXvQkHab62Jcvr9SNK0tT5MmNJkYf5+Tnc+n3/yNbYy3joktA2CrRIAsmWhCyEzldjoDjmLvoQeQZa0gm557uuF3L6CwCQwta1uWKFZvGxrPx76fH5+zCeCr+xb5PAdEEQ5UHL6FiFMGe0+Cqua3p5SaNh3bX4Ur7Xlfan9hwrxFU2Dv1JO30FmKdH72S4hymht8Lxysv5VBPGmAER8wwWMh9uYGzV3Inao/6W0G7Tje6u+ywb/mVbVb1AeHKUQo84pzhVANHkfpwh9dBHjRvuBTTWkFATWXX9U+IxfeukT3hP8+Rkoq88Gu6spQA9nxxfnMq6Af5wj+CufVHENCpnS5sjqWPdSnNgi8cXbCJ2tiP4cGvsRr9DP+M4D9pucue2hEAPyFi1vBj4C/rQHSXOe/2GMmWxeHwybwznd6cddb5LCNg88fZB3ui6DTtoQjnnWY3fZDM1zyEC8MBUot8+1dR6ns+135RfQ//Sq0M7l54/XCkerLf6ZtX+2+1WqNr0O/NJ6IRdTvnk/AHN0vRXFs+vj1RjU32VPLGHcULOLjk1Q0aVb5o+vJE1XNWO0h2YkeMcz+pKNXk9USR+YxOtB/On2P7HCf945XXf/8u21Km2FKMCTjx/9q71qa2rmT73b/ihEzdCG4MzuPWTdnJTYQ4GF2DxEjCHlecogQI0BgQJaHYVMr/fdbq7v08R7zCZL64aiZG55z97t27dz9WC/OieudyCM/MIwk0MDeVoPk24C56S8GpzausBfRdfAVZgXLW9qxPir5fDfhLS7u6iNWmIUesKBI5PXe3duJ3ilAexWAmRx6rNRbbhIPen+kktfUmWbqKh9c71N9rotysw1mrWZfZIm9Ribug2alys4A2RvOix0SJ8nM59dWdbzy+OsOhXjAf5QUsMWE6FAcbf4SFx/QMxB6rNSR27i9yfDtACUmgmhaG7uJScsNnkwYvhvbFLvlkA/ecCUiTTU7wrYQDVJb2DNAZtNVqNrXqQEwxLJdlBzbkPl9WSLcwvUlFOfVF7cTvxEYLH2/BoLRTrUU8yZo5geI37o9NkCtl+HeWbdZc7MyrwNKJzXw+sVoKyOFUalOwBdKFPVHxf6vDjblCRri6cvejZmZqn2HXKCT2oo1MnrtIPPPOBHLZCJSX9yOfqOi9DRydVPcMmkMBdjwW5ZUKLOkkhLdOuyvRYWpK4F/VyglrqbG7tatf2RJwpnZLbOdsWxSwedn7+ITUJw0PHiEJ1ffLZq+1RUkAB5SeYPC/YTg2FWnqGStHM65IQ4FXlJXkE+rBkOY7oiM+ZWI7gre4wfAZLZc4sycXcMcT7ZE0sPwE57DtPH1yR1akfTYrpmdH2rPIbUxaDYIoZlALskfxWe2HIpRBTXkYUNw30RXYUDJKkacNu9HRC4tS9gxSZkKgGLD19VX5lmYU7XJjidwAbC6rFE8r3joauhrbKIWViOLgn5ODV6MoGgNOT9bcRrsPFWSnbA3YarTSR+OZhdDqktoiu1OuMjXpiSazY0eSTI6ufRcgqvw1mwuvI+xNxDvr6GEjdCMmit2J2ws5o6viKLhTxRwabiqW6NBcOQfXbhQYMgS408w/0RLHE6JyQmaQPJR5a5m7E1K+ws1vZEcfhkrXC0vD7PPjjYgyj8lAYBLUSGTUnnQzarVVclJJtkgJe9WKY8r1k86wOT6nDx9a87Spp644vdX1zXFGG8KC/rPX9VvFC8pL/e8EtZfMyYGMWKCGqfCPZXKxMXLPIzQR1/rpN9/5/qD5siSRUyfpWxJdtincudFsAr2AF9FtlVdFmm40xRnz9Vp3pyCLump1VeKjdHFTGnywd8FEIurPXGksKGP/ZFuZajdvSBxoQEKMP4+aiiXS+vbyNiL3GmtDIrBTzCWozuBGrxnuNPg6ihiBGirumYYkPqRPGRHWekL66vMJcRbcqGF/I9A2sz2XLqwozhgAgUgLr0rN2zCd1eKlzZq4mY42cHc8mYLl5M30dlvMXoZr7F3HchMR9S4PkTAClVVGo7qqx2jDdGrWQsR4sKunYB0eKIGNCQO0k4NA55RUzXMR2SWG1x33sXA+UOP6CKxH4Siddk+YEg7mSx5WzPijCYAdvSomCyOUBHnP0a+LliW9pp3EqSdpc+Xi71maP6m0d3qOgNcgO191nOgiEM192eTssfRWcCaA1OseMfvcmGASks3jeV0yD/M6jBsy9zZ9RGqkTLLoWofrCe6OyqrgOin+jzoSVgKzvYubSXmLTfJDdpKwFCuvbCUnOwP5XFh57QEZyzCV9uxNdw6Tmfk25I0eTCcEtYfJ5EH8ga2sSxUkWkfmegY3wJIsJbGH4QoEdNM9WdfChC6ldl+ndkZyXt9So1WDXaMOorqWokJzMx5kkDq5xEkmQa+jT+MJyG+edXBWY97nGpEYGynyEeJEbZ5t6D2JLhT8PGzMEbEHnQuAQtxCfeh29MEcuPJ0qDG8vtFHaCUVwszneKSfsBYU3Fqa/SX5aD4RIYu7eajfNiW1tBhdbM0yqazRXyst/6qXrNPnt02rXTs1D0dy9Dm3ems15R7P3PzGzEJL3J2IdFRV1vTMMaJA8o6Kk9oqpG0PKlzMnrueSTRPhWeyihJveEC4SpL1VOg5Z1WDek9gnylmPC6pO7yfeDE07SEWw817JAAJ/k8kAAVL9y33NH8Bq+FygKONBEER0o6G5yKlUYdyQKuFhVKrU6ewI90+LqBXc3D43Pn5fDqXB/fFw/ZHrt1JNom7d95086xeg7BUZ2Gi4y6nFP7v6Pet+1VKPXi7YiHh5T9RIJ8ZEzQbjGMQa1wWRPmh8dleCD838TtoTZy+AsKOq7WqtpAgHvXFhjoik7ItbkdfD3jq5R9o2KK11GnulP3dZqsEwxerL1UqUiL+SvQnXCfn4eY/jfzCXV/ighu97u5uubG/vtd6VfJQsW/XhbKr7RjFo1L9q/oFglYhqaE/d1PnVFQ2uqJ+nnmxlIGZ433ogD3p4YtF/fT3Uv1Z/6ni019xJfip/BG+op7KKGmgIbkYHe1SGAy4s2Te+UCDlXAsIWTJCgxBDDprNk8Ccm1xN1JQjmjnhsVRb0b3na5svjDewOzKwMlc2L3f3nt84PbJndR8IvOq/R7qPKRyPAHyut4a3U91ZBEND6tHKun39SzktvMjVrTdrmqLTFx3YyB1hwuD1aKTpV6GcTleH9jXW21Bf61w4+IAb+WW8W1QmT/GLrhwIHZQusiBltKAH7lMtw4KCZwzHJherGTkauU8tKI3HS73mPDHPl/uNmM3DMjJgw8cTyxFTi6Jluf7Urk7Sbv36Oj8UjQj3lh3BzLP+5fSaWL1q+/knrbZd03W7z+9Uv/Z7iw2O1Wv7A7FJO9vKV/WyJ8QlhYLn5VlXCCH1ctgNUq35C5fp+uL7O9OixRZnirtWCCYayoV9iSKLJn6uMF4+qNGs6lP9xhmvl7RKDxYgPDiRHf3UVVKDRHnYlZ8habE/yBrC4S8alqLr1QY/UpxXVW9qmqNrwxgBHXEd+t8bszy/yCyrJh6WBcO3slx7ZatUVTVXIIk1ughlyBT58jf5vxQex2SBnKKPB0Nz67gzHRn8r+B/Tq18BtI27G/Cix8sNrV0OcMyIND6HgezFC9gSvSPT7C9akv/apyioi73nOZoq5ma+NAtjwXRTgFXGBp92luDsrefq/c3Os3t+OUnHGgmuU4RqOpEgLfQQsh0IcOaqMS+ksJd0bHNfGWqAvkdZ5M3vvCR/46l0T7HYFkqh9YEvO6M7w6XWVA5+0pmuMxMO1P6OHPCybkedFG8NQF0wknvsjYDmIwGR1p9EUe0mF9I/KgmZ7zWA3V0NlVMVLOqccI38ldInsTuV3d4DXicFj7g26v3IeBr7PRVN9F8WR7blY/8Dy3wJoxd471ka2ejI3ef1WXOLmGOJ84I7TOxFmg080bB7kkTn8S0nRj2OJCF3zGOoWQbs13wUd1aQR9Bvx6D0B0Atm3J0gO48JM5JRZhVYnC4pytgxKqQ775RoXRyIUM6xJs9xX3RZ9TFXms2jTGOfvNms+lk5u2mHx6CBgy5eF/CrfS42rTHSaG0iN7TmLGj+pNbUZU0Pf/Ce6shrqliDKmHVZIwesJ5n13bNfZ6CLuO+tboULOG6dbV79nfnekzUaQP6eql/DYi4hfhi2FWLRQvLPC5hExTVYP9cMQFKutlQc9whlC6/BKLIkflI+RS8j7IQiVKnuoWMnXnfIx6K9oe7JNIkQUK7ZuOV+8dxH+wPwL7FMG8JqAEcxPCL9ikxcO0XvdX0mTr+ckJwjyLql8WmGWBk9IyVX2AbaIMdyGaHnSG0NJbZmwMThORO0KzLrUgL4/wjbodkb7O1mEdXyZrds7W83XxLlF8fX6Ht7vNeCEqzf7e1LUX37P6Pv9C0q2Wz3drC/NvGFlnyGCofMilsEQLP5RfdiG9qDPogGqQmk88rgqc9tvCheFB7P0ec8C5E4skZSCcA+XHFDL69NXGaMrJq8LMwUhJ0sT5lsVptY4gMgbhPXQGbbo4VLzKhYIdkCIDCisJs603DZ2QhmfDgbH4nrrNaonYfgiVguYPUhYOFX3wjSrxHgVP4Fcolv3Xl5Mz9b9IGClYVKG4DSHJ8zg/o+tgfrn31PKH8G9dFo1qgunps1S8tWt07RFCcHTtIppnzAPzAcTRB5QdBPSxk8PYHRHD6oEmip1SRJpeFP91Ex3+UTHYgakmPaiEN6JbdNUhTtwNViekWSwibDkzckAlcas8JvIaXVxlLooBtOqVbPzQT+mnjYe53WVgkt7YZ7RMg75BvoWYXYwXSRFGqI58RVj9mZAwJ/chn5/ftZIivplX/fK/uD/n63s/02w882yndNST4GOa1Blu6xnKOjDyktapCC4YvGic248pUubDcH5f6g7DQ7vhshV8hgIib+MLmSjj3CInJs0Xq7sAjCX7hIBnml25WIdfkefYmr0t4lo2PlzXO/eaYjCdnRoi4gSLJPRJw5Xy8/FPuIZVxHa7dhFGU0Pz8fShK+bB3g7KuEsmhMrkPVUdEPedGIIc1WXnk0e5sOyFZ6vNxjWmpbqp+zg/kM2StC9kebgmUBTEkYonuTnJSLW/w57659yqDeaGWiMHU3+0iHR7BO+eTTC6LC6gvJieeLxvCZut8aZ/hPcovgg1W8bbhlM04Q1i0M/ItfteNw+vVHBmLrSSKM5GTCMF62XjlEicrCyZtwHikFaQ9GZNmtKTKrWtPWnTStigPM4ZRUc2rK3SRj33U7byHfTG+ZGm0F3kWpfnoBPTMRx2tYfD1jF23V1axLM4x/vXozj0kA1FLZEa50wmqlrYwzR3kmRWkueV8CV4+m0M4WP2Ld2gwN537X51sA5tHncaoiS+6jAB561RKr3vNoeuRuI09thuLuJAeP+CEaJKtDLoia4JVRoyOU8uK55E1VhwHRcSAvLD+5RQI7xqRgCdSIKJ460mxnRwlPDK1abk2yTQXu5SITY+R2QVumWWiBH6KpBEiIgQ0Qnp+pwzTQA7vS4YnInHxaI3oz3kC74Unnb38ILaKb+uAT4ZnsHY60Jea4RF+8BzR6swR4JJ/RMyksRAXNjCv/sxK6f+/Hr1MkEr4LXeV62Z/VW0uAF1CDS5cwHTBA4jbtNhVX8pWnhEY9UQTCg2SnAkmKD84xZWdUfnjxUwWPbxgdGPEeym2yoTqb4cdGvoG+LVaKjb1ec9DudjwOSNKnmMuH86zaEZ4Iedq3hdAa8VyrFJT1K86Rg7BH3JKThPBh7QGt69eWuyDaFUmeLPg46p0esjt3hI5JWF4F4CTurt3NvW5SL9ywTFC8U/YlroXGfFWWwzvfQQbwx7e0hINQf7mNbRJEBzuTtBmQT/ilHWeIrVjaf85VFtQyBfWTo1CROhMuYpPqFrmlcLQIxY35ko9l5cylkdUZITzO5lEdBHbPPTdP1OkFu8ed6TbTNcdhuFWozofnG/6ITjhlaPxH1AvDc/7ppgCu/TFwvZHaBhHXYVeN5US7olSIP7tsc2XyM8rwmzi+SMwcHrX5JJqb+JBwscNhd2SckeEp8evQ5+KpDeTH+L4fpJQFOS04PnfvrTBxooBadjJ10whcXSD3NHkC4/XNRHs+vBgfS9izuyWriOPhoyOJBcp6PyeylJUpSS974Y7FTgNZg121xZV5sb9vypKJgVCVyVNSoJ2sNF2pDUPe7gpUCzSlML9XIxddAaIEj45K0ZlERg131hrJS00CQeLSzmI7KQTZFBrOJmnxqdOpx6glC0gMy094tdFUYroJNe2J2OA+8MHTpIEfK+qdOOmLlmrcTrLL9YQZ4zkGEdv1KB0o+mYiWmWT52e0n07sQM5j3J/qnLr8m0xvKtFUuGpESGmffvJSjHseyL7y5At8HSifHRbllrYBhyuhIJmuiOedwfNXvLco+Vg/MtEl+lpH675HnU6k9WKZqjopmMWoa7OgIGR2g7/9gaKZlt4ld10ww4GR32+G7zkFd5//ZLL9jDkJJUTQMiQLiReI3EsVDYyPsHFBqcxsoXjHiTDFc4Rr6yHGddiMSYticp2d7er6krKzljZPLTxSBbGWFKANp9jm4wEwFR3b84ngrqCUpsSjnVQvr6ijEdR+1CVNfi9ll1kVvpzLHfohdOPSajvycZlvUui+qHXI6xq1IVL7jL1AQvpFxEXLK7ysxWaiaY4gG2FXJxlzAmDEIcwoEPbW2D1TcZuekzLZ/jGQRchIVAbGxQZS27GHRuiVrbIz2G9tNXvNFmyRVEp/69TZ26BZpyL3DGA6564Dz1QaWltZEadDJvgBvUqAmN7AcBbQM+NotVhZs+NjzFvXoaaNYDS+f6rBTiS/tZXil/393T3IcPsoqBwPR40/JNjgq9HoErpjRWqlWsOdltxlNFaYW4WYGGDsABAgQ3s0b2YxOjyl0xeSgWrPMKxDOA1A6NIgqUihI09WYfA6hxrEQTP8VPxAfhy6DWxfXDHjb1NFj76KB9DFipKULHkPbpv6jXQ+8fbFzZGuiUO3F8+s0zSw4fb78Qr4LtphHnmsk4DpfK5diFiKNSFTFToPbZUW4j+SUxQyZROad32PUxsqeP71WwYBHH/fWHs3W3l3gf+sQZRbKmBfd2/0In9SfrxsLL17d/lH6/ATRYGTOWMElt7NNzc3N4IIIPtLcTGTwXnESvYUfE9wMQlZrEMJk/HpiWFEQhKhXRr8CjePq1WFBGYFNoqUGqHgDj+Rz53fGV7608oeSWgRQe+J6LNatAmZTCda6S7j1M5EZSBGX4h8nlkRs04VlLaoCG25wmIxSMteBNEL3ZPJ4WufPGeJvEGYivGXUNBGGRmIIguI4ww6LZso2scxttxYWjsa/b4WdfApdhQdjv0su+p5fAHR4ISePv/NLJKphUnbVFHVrYQfnWNhVVMdnbnIxLJTlY+N4yghOHzlFELPN3Txu6G6ifY/Su34aziNifnj0aMb/99d3y87r/UkxeD01nkCM1IoHMmcqp+KLmaVivz1LE2VHenmeAk1MwvPVoXYEkQCZHN01xfrtikXE6uSDKC2PkUiVDV7mB0ZkmjtE7Ul7142K5VB0LfBAeilmGJcy6BHzEg2Uyom5ryKGe8W853XRp8E+kmJXKQQt/STC0AVtl9il+7Qt9/w1oBMJ4W/YVCGu7LQI/6KvsBMDg19wqqcY0ylK5o9vaEAgo/RFjyKcVGJ8aztovMTj7pTmN+ru+s7UTGGzeX6CE3v74BYR1/mV8c/JLUGfV11McJdIMmVFHa4zrYM1Hb8MyeaREZhb1kOEOj+tm/4X8md3yGEkgADFGi8aNFXQduRaAlcoYA/YiBiokKq7h3B2fejDN87HTnCx+O5FPTGCop6ra3b7UMjIBFIRZwMjghwDApGbkoBFWuF3n5rLVDe5rEcLwfoLmXLtdWa9aq2XrWvJJWW/2gP9l82X5f7e7t5/dGpL4cQapCBOrjMdxcgu+giJO1hw0TnY9p9HLmaUJG7RP1Xh3Cdm59RH1McHr3/Yfb0RAyoWBshFiaHxGbA9jEhR5UjyLRYDA9w8RfYM5VkZZmVx794srbyRbEOF0OqDXn+XqCq8YWCqzH54JMns+HHtbPxwRr+Xf3n7DkqaaDM6dXV5fO1tfOr09nqwWiNeH3kFZdA0cF58Wz1m9VngHsrfkE1p2Ns/ZXlJzhzeQDJdj2fUFM5Wxt+mH3Phy04tE/HJ6dXxbfPvvmu2EEaoeHorNiiPqhxrr9WkQYaiR3mv5yg82dQMJ4vsyj/Dw8/gaPFVsZUEboabWM7UCBGmCOy93FNUAuAcBnPA8HvmgoHugVODui0TAkQ4ezoBr5klcK4ZpPjqw8Md5Dw19lscjiGvgrxDJND2RkqVQD6ENMMmWYE/A4rQXEL7SCTGaIAL7TCUeHeOpxTiVGYjjVzC74j1ip74l6fjc/H1ohERHCGyEZZH3TwyEWDDhMY5Wh8zH9HMr7L+QHurbDuA8kGtR/MmRYU/qu2vuJ3tAaSxZ3+jDXAv4wVmlDv+qjuSRgD5gm9sOkSRyVcmM7T8WCujnFwoFVeyDBu6eJs4t3d+VBiICTklGMMl9bnbhl5Igi1yriUHiCeo9t2zeBZEpbaXgHABuOAk59h1SJZqiDkskYdHY1J6Ae3N8E9cB4hLJZjyYa86juyVRb97ubgTbNXFu1+sdvrvm5vlBvQqfXxG1v3TXuw1d0bFPiiB7Ph26K7WTQ7b4tX7c7G10X5j90enFuKbo+1tXd2t9slHrc7re29DcCfF+so2ukOAIi+0x6g3kFX2rTa2kBrQX07JfxG8bO53t5uD95+zbo224MOa4bSC66Lu1Ditlt7281egTvcbrdfohMbqLnT7mwSZ73cgSwNGbmDZ0X5Gj+K/lZze5utsbrmHoaBayhqa3V33/baL7cGxVZ3e4N30/US/Wuub5faGkbX2m62d74uNpo7giiDp11UJIPkl9rN4s1WyadstYn/tWjo4XigshtQpv8aw+0NfOk37T4gLpq9dp8zs9nr7shIObsohK9Qj7nhsyLOfLpA+IS/9zB6V2exUTYJNo/V6rixuu9Xq2zo8qnsND7HehTbulEcNQTm1DhcLhDYdgSK70+mp1Cc/AgMbPycya/AmeAnSQ45A4uMP/h3Mq3H5ViPyq4el1c9MqP6D3Op/zyLejT+9JjM6ZE40+OypcflSTcxJAhbfPZlsU6VW3f4vtjB67OcM702UG9IW6vP3MMvvyx259NL6DQDxYpTqEp3gsVANd30mppOyGbncwjuEcVy41AZym1dIwrxPocPJXmTOgDgenBFW6/uF93Gk6kIFRQM0fTwYAxJ+NpTL/rYFDghCtzuYRt8bQpEOHaAuiHqm6VtzwwQTILeugzS/A7XRRbVsOpC9qYPEI/LatAqVH1gnWdj4D9yc4kYBdOQOf1LpeIUJI7ZQU2PdtAygCy1LhnFW9cViRMQ5qx6RJO+4ynTWFhwChjjpVEgPqCT+pxjMhwJ8IAPTL7Cv5UFxRPmjyH3rAQMeDzhrn8zqVOZm6xz1jEVzeK+aRCvGBA/QHfAGwCTwtjbqImvpHDge+BhUOxGncRlDZ2Qr5JZQr942ZL6PO2BPReAmOflJpK85ZgzgKh0HoWYMDa74sh0yckjnVJHegJeQf8n1UrMMjUMOTGg5JC3o/cmS//oDusDbLfJ8P0hoq4OcZIjcQbuPlJmTfbY/8VjLT8e4mDz1EsbrAyLHP+YPJ3LgBmi1s9rmPnsFNdLfqVzea7p5mVIv9r8/db4Us8N4i8ZhSAmYHQphMhybiiQGaA7EUkAlHM5pZ0GGSqpyYbSnrgDbOBaqkdfvhM2ccRQluExMSE1RRqbwvbBGNgY6MaommdjTPosLL7743MYQClanCWbehdPLv5KAlViYaOKGS5lJViCMxatNwKC6FYmaky0HG9l63tv5PmUe9rh9IXus0pCNQDzKCanlP7Bo7NaVlZWmkQqA9E5IL8PXC1A76iuNwxW4AX52RjaIBR1khWHiQ8oHGKbCFymMicVfmDRiPqpBVXa4JB0xEac1FWwNsWyITgNE/WLLFSZeoHXivmvMksWp0WA2+psdAJiU4R+jLPmJBPzrtixnPB0o4j9X+QEL6gG+F/EfbYx4/QaPS8Gw+uzyfQ3L1aPAbrDF4jKwvPPgvVnwfqzYP1ZsL5VsL6ewJ7+FOr0ufCez7f9z0zpM1P6zJT+Uqb0L93v5qQfmAcA")
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-spec-0
  namespace: garage
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-0","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-1","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-2","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"buckets":{"name":"assets","website":{"indexDocument":"index.html"},"cors":[{"allowedOrigins":["https://shop.example.com"],"allowedMethods":["GET"]}]}}
    {"buckets":{"name":"billing-backups","namespace":"billing","maxBytes":214748364800,"lifecycle":[{"id":"scratch","prefix":"tmp/","expireAfterDays":7}]}}
    {"buckets":{"name":"shop-uploads","namespace":"shop","maxBytes":107374182400}}
    {"keys":{"name":"postgres","namespace":"billing","secretName":"garage-key-postgres","secret":{"format":{"ACCESS_KEY_ID":"{accessKeyId}","ACCESS_SECRET_KEY":"{secretAccessKey}","REGION":"{region}"}},"grants":[{"bucket":"billing-backups","rights":["read","write"]}]}}
    {"keys":{"name":"web","namespace":"shop","secretName":"garage-key-web","grants":[{"bucket":"assets","rights":["read"]},{"bucket":"shop-uploads","rights":["read","write"]}]}}
    {"adminTokens":{"name":"monitor","secretName":"garage-token-monitor","scopes":["GetClusterHealth"]}}
    {"referenceGrants":{"name":"* to shop, billing","namespaces":["shop","billing"],"bucketPrefix":"{namespace}-","maxBytes":214748364800,"readsNamespaces":true}}
    {"referenceGrants":{"name":"assets to shop","bucket":"assets","namespaces":["shop"],"readsNamespaces":true}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: garage
data:
  index.json: |
    {
      "version": 1,
      "revision": "175c2cd99957",
      "parts": 1,
      "digest": "cfb394d68868",
      "program": "e7bd8dffb637",
      "workloads": {
        "garage-storage-0": "ef8fbbf28cb0",
        "garage-storage-1": "d001adc12f9a",
        "garage-storage-2": "cff389b4bcd9"
      },
      "templates": {
        "garage-storage-0": "303be10bc846",
        "garage-storage-1": "37c539c9f180",
        "garage-storage-2": "0f8cba083ba0"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: 175c2cd99957
  name: garage-provision-175c2cd99957
  namespace: garage
spec:
  backoffLimit: 6
  podFailurePolicy:
    rules:
      - action: FailJob
        onExitCodes:
          containerName: provisioner
          operator: In
          values:
            - 2
      - action: Ignore
        onPodConditions:
          - status: "True"
            type: DisruptionTarget
  template:
    metadata:
      labels:
        cdk8s-garage.io/component: provisioner
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/revision: 175c2cd99957
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.mjs
          env:
            - name: PROVISIONER_STORE
              value: garage
            - name: PROVISIONER_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: PROVISIONER_POD
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: PROVISIONER_NODE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: PROVISIONER_REVISION
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['cdk8s-garage.io/revision']
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: provisioner
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /opt/provisioner
              name: program
              readOnly: true
      enableServiceLinks: false
      restartPolicy: Never
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      serviceAccountName: garage-provisioner
      volumes:
        - configMap:
            name: garage-provisioner
          name: program
---
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 3600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        cdk8s-garage.io/component: member
                        cdk8s-garage.io/store: garage
                        cdk8s-garage.io/tier: storage
                    topologyKey: kubernetes.io/hostname
                  weight: 100
          containers:
            - command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: garage
                - name: PROVISIONER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
                - name: PROVISIONER_POD
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.name
                - name: PROVISIONER_NODE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: spec.nodeName
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: provisioner
              resources:
                limits:
                  memory: 256Mi
                requests:
                  cpu: 50m
                  memory: 64Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/provisioner
                  name: program
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: garage-provisioner
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
rules:
  - apiGroups:
      - ""
    resourceNames:
      - billing
      - shop
    resources:
      - namespaces
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdk8s-garage:garage:garage:namespaces
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
---
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-tenants
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 3600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          containers:
            - args:
                - tenants
              command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: garage
                - name: PROVISIONER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
                - name: PROVISIONER_POD
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.name
                - name: PROVISIONER_NODE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: spec.nodeName
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: provisioner
              resources:
                limits:
                  memory: 256Mi
                requests:
                  cpu: 50m
                  memory: 64Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/provisioner
                  name: program
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: garage-provisioner
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "* * * * *"
  successfulJobsHistoryLimit: 0
  suspend: false
