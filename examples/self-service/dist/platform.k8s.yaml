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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("W6QQOBoRw8aBGfAakzCZbi6e28bTDFBQajf6F9DTdiHHQXcApOj11vUEqBlFxxgO3SAx7NRHNPLAtZKx71GGkd22fJ048MfkD6df6PMwQg/LdH343nqFbsgkg05WObF1wc3KbYMPm94MtHAm+IfsmtOwZigiIGwQMplGbwGmXF8HKCFI6CGT0Avd4hGv+OQze0RAePo1ST9GPbiY3BVCr1A3VWoDK1RVqfvwn9ms3En0qnb3bjwHHAFg2CoZsI3U+n7v2/z6+k3dt1VDO7ZMYHgaFDVv5y0bzFqzSCxJdBJsGpukZyryq5/+29evR5ZBJYqSQ5yaw3kxy/YGHGhFeq/EaDXw5FvQ0Jv+sKpdBfQddIg8L0QHVAWAK2nu3qb25/XlNIxJ0Ngwgt2Os+GX0iWajYtSsB9y2z/eWNm0Xt8pLlm1guz8EkKyIZ8kHJfqS/l5Gb/vfbX818/XTeeBLm+heQJPXoU4WOrlgR+CRqTW2eV0lhiiJPUhTOiowEmQuAP9p2mZTxL1UYbTu29BuQgQBdkk0v0qyLh4wjsoXLaZWf9NxVA55fyrAy0rGxCDwM76c73KhnOBrKSvvzsKU2KwMfOMrJ+9avW/P18FXTAb16IBeSOFhSYkY8dyvuQjLIpFcgV1F/vqlURyMISvtadUdmyIcDHqIDrmrqkQmHs0VfV3o4lNtzVUTHg7VReg+0Joq/VygBxAqO9VyyiF5HHGUdYEoUKdG962hKfisqkPvGXhjA6n0pJHg7PT87/3raya5QmguzDDl1AmiIQzbQUJfu857xT8O+mKcI+YCo+ItEYigW2Q6h2QKqum7973PNJJABvhCXRnJlAzAGpYdS9BVdeuVQ0hvFbQRtGptOKsoFJF7GlpbBVt/e99P6vX7f6iv9Se1zOktr6wqAyLhvNx9l5ncZDvvYxfQGZGNIBCxLSiGEEp9tp7n5tPJGqABKoHVdUz+mtl+KRNz2XQp+kXhbTo///eN6VOFYBhtBYaRP3vvfvtNdJ8acaly6kNhmW90y394tIrgAYsmAWip7RO43/NalWovcMdDolCub+rRlp+d6erOtceZzJciWJGMQjznvuNmnFg3Aoh0RqrtbKwBmU5XMP0YT6PZBt7+8b9vV7VdmarIYQQ+IuK3VuGWeSRd85OMu3GBiFAPJ/AnnZ/LP+/492/3WYKhAAJIOJaC/JWscyQNrvJ5QU6tt6HkijSntuGae3T75q2mdnYIITAPOKxY8m3DjPV3aunm7QmYPgDBmyTkjuHpvo2acaSFL8NmDVuwbvr0Crt7ZVVl36SUEvAYMP8/jDW93R1/qyO7mEP7kLKESAQOvfDWH3PGfv42ra7Y0I47hAgpKgqhCdk22tP/b+J2wYrwOh7v/VPUErbW6pnN6xt8fcJmnMCjSfhs0CcdbT5SvoGI0otpAL6hjXWvU9rLANJKjhzqFs9f8ikaj1no+fbAWp1o/Zxm271o4pRz3EF+mITIKoGtZ8oiGgacOoP/ukvAu4d2V4m3I8YjGQUhDdnhDbQ+PUF8ORM1Z9qTAn8UDbHnTlXfnHcjueF8lTQ90FxMT9MqMi2RdDffyuLL+rIlbtYDJzeb9ktb9MAhKN72EHeOMZUR2mhYGzjz95pG41iz5Tm4s2UjtBcmoGYg2e8wRe9hgqHumYGzNeXFutImJ/V6J+OGYY7poooC3fNjkkV0H3LrM0OgcFodizu5zq6C9fQX5RvIKtS81sJ5RoTbD7Tbrxb91LFblcD5nheLVDpZDYXYyeQ2rvvbLAbQfk5mayeK6/dWPP9B+z9+LslsOYfwFLuZD2DWDhQf0z49RHwwczXOd3lVibvhu2MRE62YrE/1I/woMKi7SDNH6AKDZS0XfQGLRlzMzrB+RYBTx9bZLZr47ziR9gr7PSxKwE4k+RveYS9hhJPFe4pyfLbWuQcc4X/1ku8TSlC0uyVhFEM4i+BbIaGn8yM0n8y8+qK4xiczDWM/Gj4xwbMLp8nc/l9IxB0kyhI2ImqSDCJ8hMqMh5GMbIk2Nhsh0qPAvDo4oyIjA4jbPJK8Q/C6oP1PC2Dbob8x6+r2NBfGV6Bnnm9SfCSxguX9c4c39KdTDmvAna2cpTR//elprex55iQUgWwcX+ijby5XmiBTvlS/OR8Uh9nkfoNEqxbQKX19jwCUvmzr4dBv2+IOi/faHxbJ/Le3/kLjokLYAhvLQ3Oi0hihvy0/HXFN1HQTJ+cqeBWvfA/vM8hWIDbNHNuXD8T1x1kmHswwHpSHhGhiwYjE0YmQYmIfqJr4eQSR9DaqSY/HeP+NVQOoGhDVEG9rhJdwgxn28F/TIef36fBhxIV3AQVyTQ1sDjR123TIlwR8WYQ4EjxL1gmwlwIgxSn5qF9c8p1lVjn/BNAkxILu1PdLHCw9dQwkinV+WNRH7wRBb89mWpvk0Yc72sG43GxUdv/xmdH1uaR34RcYAnn98q106MqfvkCcPuMxjS90ePdw8h5hxd6vHsFsJb3STwPyOukB9X0um9kBDpctiMYfopPnigpBcW4JOkLpY4zdkloYjqqsTCrXuaxrh+0kKckyZbIUQB4qaKiARRDdL/GkineT4gzLArdbJQf2MMxLCzk9B3a8hucHOrBdb4cHTLDK9dl/pEJEjkkTTzJKFGXevhgjKfpM6ijIxW7XEc7Fho3bJRRrJeXI1qC/CU0vHptAbKL7y+GZ+6vl2/mObf6bMTJrxNCJLnMSEDK2OfJ2eOLVFG3SaZSK0Oagvpa9hVA9aWUwJ7RI3TOSrvU2Ms9lrb2RLaW4OxsaOnWHM8PbOOoTBN50TIW3zqInEW17DuIz1aQcxP7pjCs/S9y673JH+a/LCcdApNc3mmEZaa+M5MWvrUZJX31Kqawq959FCnXYFHcEsPXqZ4AVxl5npeTVXZDP56az+ld4aG7+oiEkWXOTatxxX3WkrOHAZ+4cf06DCn+bu/8a9gO9tPj2zgHICN4ncBDyq8w3MhJjdUxjcVULAO7kK3enM7boQEqmFwIIhwxKXpRspgHZORPJh9YMHfCDwSUg/DbSX02Ej8BAIOaE+SOfZtUWhYVffy3PNFpPy7tfFvPVRZC7Uvk1bkuSPDK9J7A1mC2gYixSESqfXOElgA6brSRYTFyxR/LJXMFqSTZcou+BJY2yf2nkXGk+8pp/oyTgxApFwCC8ui5IgjRQiek4f00zuJr5rgJrdmEqn1liZYQCUalmsyAeTpA9Q0h9hvLRiz9vGIbhiCOjutRVC7HMVU9e3IzSYdbQe58lLFlv9DkbzqZPI1eeEzmmYX/Zt6Y4kOSTaVDz91axgLL2rXEvNOTuNnzWQ+9ctyBP8LQmv/kQ0qEi8iUP6XGs6JhP200OVNTKIqhmrWGgHMbJY6OPFuLaCiH0imuo8koreD4AZBVA1IoFuxsyGdTmiN7lF1iEVheybTaIGHzBAFcteBfJR6ot5eztpCQ74m9GkraaGleAhiGGltK3Qf7fClQ0KKmDbqVQy1IwLbuf+TefOaRPOG+A4BQh6vhFNfk7gFz7qDeQDEx+yUdx/L1EQg4rqTbgXsqCCs/Gjwm5/9ChtBbTggrWfQiRYGMq0TF32U7ltd5AtZwYGmAQ1yzjnluZ0h+sLLKnKpgtZCPAOqTgjh7f8Ws935729dWiiOeKUW5aZySpDFmN/6i+Ieh7/rVcuWVc+CdQlOw/cFwKE//6pE76hSzRy6rDdRY1xBcJR1/HeDlAVLgEL9dfWjN++1mtah53LsUysZzUtJnVTz77UwQKZqUet30275FFtz/ttkVwpDNI9P1esWsb60vZZ1qdZStFnhTENZSQ53KXNcM1paDsSIjPTVpq3jXFBZNJFHo9f7fuYULlLtdbxQB+YYfmovvj4v1GgoAi7Rbt/89z8MQ/vdUltzXuiQ7W2n1UJbep0PZ/3a+5nyXtZh8WpZ9p0BeKs57259j7YXxBtOFVotj4amdk1haVbcjMAoxi3Ou1pi0eMdpcQKLyV7Ugbg0QNVGWMqEVDk2m0/28jGGw/EQHFG8aaBvSDBDJJ5F9XbHQhTte2af372ugXUqrDCP7tWpj+rCcltGXQ+EvcFhkuRdZXq+ihA1R28B/DXEDsUSs42r1ZX8R9NJk2BeceNsl07LbgHVkxH1nQvj/buyP8UHKREwl+NeXJOawt5RQ2WnBH4cHqF6RvqiUuZp5p9W06Iqi05gDZ3XnonfwU5s2qIx+DgR+P2CfcuyzirTZ5pILEosEBThqW7PF+NrcoQhKpoRoJ1ElZsojJU+Ofj1IZvx64jEo9Vu9oeP+fsN2zQfcaih5s6GZBcAW3zdGYXba+xMvuj86Vu+7uKk4tkGscdVZppkuNjoiPRqw1zZSIvJfMKQnqOXESd7JikFB10BVsMRTkj9d+S1MpXlUjL+nc5aVkW+9LvTBRV1sF7oB/u1kyRGu6+N1ITa24weHvTE8WoM1IVmH8+4UfIwuG462yNx6horv79lmBO6qJ1e823m063R14Cf9Nxi9JwcROMuiAneTztFqdoxxpKqouqi3q3pZtngbykrP+mH1fSq6RH3TOBtWsJIBuu2ttFWwNbq62TUJj9Cq6FfOBck+9pD0zVpGlaMGAt930IAb39z1QBu8Aj+cofLWRVIKrzYrqXsYc6TqF/WqA17Nsms3dGD/Oa1Boef9F85iKPXsUEywsn6V15sfWbUvnZnQh7m4hTYB/A/KQ8QLDDCkBGvsa73lf9zz5PB3Qk+OLyF/c4YVWObFSS9XAB2/fb1LjhTsxYpYdomd2oQB7PuEI43RVdi7OWaHDGbcFouuP0CZfE0bz5O2sd/Y/727uU9gd/bMIjZJeFuGn9it095q3Z1QAzsP2KH/7yI8F022DaUoGPnSPuRtfSVVdNb8xA6asT3ms52kdKG+jUAZzqzKNIrwluDdBEdI4avgqmlUL+lRDjdo2ySInjx4cyhLbQqthKMVJVa9XOlvwd8emsz/zgQ0rdtkersGaroawfbUbn3lc84tSz+U+3gAiATgl3EYY+gDPIrjbZkFRE0w48Y9/rtWd6yfWVO7aLa7bkZcWqELiESG6Kiyx1WQx7KY+FJ1n/34k7JLPzhgAR2EOojv+Fz+OPjv8tqgffLmsctQQ7XGjL7X++pPJVz3qYYO0Lt+jf1EN2zEPnMs4Z9q2rofc26JtIhW1rfqQe6+lx5gEM6+6SU4btK2wQPzttY/1+mWWHY5DIDp0194f1U4PKhH+ngcpVAVeA8YqbfeAzY4OisQZiDx2HKMvp2WM+q/e8K8T07i35Z28Dr+2e7VJ6kBNLWerbNtWrIf1p4xwqc3TPqjI3toqCPyeckRN/jS3iuNLiNfiY2fgj+JRf3+pVR5zYDgRH8gg8aqnG2MNk2WVSITTAYNYkRpahu/fhQkIN1uC8p1fo0P6pt+COm9nJFuBYvhS22oBJtaNJMf0oxsxmbDgc6fVFQ+PqxDwnrDNY/eG6T8mLZdj8v5sd6CFwxf9phV65RXMbkzf+glCvGS6WioquzlbaNCHXuhOuzejOK3v+UmtUC2P+c17zKYzMbFG35z+8DYPhsvO1RFSJPh6hIblUKwsCvcfRuoPniV8Ek4elMHFG+o6WsMoqbcBv+KNnaLZzBJlmzNX/oSnbw1FMIFUn+HRrfajLaIvk1Wjzwyofe/plNqtIcI3DmKYv+5Baprt039FsQinvc/snhtU1UOzESXLA56mjgAE8zadx3wZL6GeiXOvFljJK3KTyl4OpzDv0TJeFnj+uGdgG40OkyfbRlkTrxFGVYX+ii+gfiLuee22j5FFq/nkusI0K+qeKNVAPynjqufy1sn2J94MG+XKWFlh+0KTmlbGvfAaej3wkHaEQBPSxCiK0dz9I3ndN8jqcccpAsj3g/w303lIke01gnN6K24Pl1/egBL4pWEA5qb/HsTxAaYO+EtKitlYeSh2vExteLTwml8Wfx58nlp3nBH+x6zVmSGFNfuNuFM8PRhlwrem987k0uEOzKkgDyGJQpkUaQuHWu86sqn7PNlKlmEqCqTZM/u60sGhc6OQmsokcwEtfxf1u0Z1ei66peLXCou+GPSX4HAahZZ3l49aIDWAmKAJZlu2UXBiqatN1XQIufxRdQigHtuT8Cgi5yKjBxTL1JOaZosO16oGJcD8+iuSM6Gj9Rtw/ysO22qbBYzNPvc043scvcueCKZblCq7S32+vQaXJVprlSY8SaliSzXS06rgseYEMnhgTXuHYg9JrhL850MYdAol+6SR45X1XR+desluc8Hr+lv3NlbDXDIHN3huDAN7EPc4se8/0cFv7hLWbypXmoopl7dTsI6c+fEuyId5FRhRkzouDJttS88NU1e4Ypa+4AvwOZEIRcwIAnk9jcXTuWMHrZGSz9WZ1Yt3kXesqGmBDgskRxK5TrF4cnXj3Xt2sprhT9dJbO2mx9R54K0g6W+rg0iRYpRXIGQyJBgl0j2aKA68FEo9C+ArG3p/XT5z1lxL0FyLk6Fl93Fm2HQmnSLr5kwSJpG8gzbHrw0YJtXWyGYk5xOPipG1UBippXiL2FjNZ32+DDiwprPMEEJ6/bVIOwErFnTTYZIvCKPvrxmr5aO2T9NRZHdTY7W//6ozzFOHkGz5VGvklZ79i0sS2yR/4086FyxbTTtdhP9iwZVgTBwhvZVMVtTH1pukke39x/Vxy5UidFx/ozF2dyE74bs688qXcFycs0XyOuY+o99fLw1JosEZ55eO+K/sqrd/V6eq/v+R14A/qNkMQuahbX+VPjBaWvhfVbiwvo9EbUfkW55d4bKysTZrkfFSZcc6danbAJIBlC8Uj14EV6GnAO4kUC1mdbVXrdyS1mK+dZzR40buuqY388SlOl/lb4Nyy/Fz90kX9y/f4V2qTm4GkSKRpflVVFDEmMWFMnVRudL6IyhE9Db9V8XrZjuF+1OnRZICXi4dUGQqnQaz8EKqgmVKcGi5wIZOQKwScVGEYseatyfAkfqG8WJxwCWJHFLK7OUpnxv+549XkfMU+QadkY+8uL3m9gubEAC4G0lkoCFvPWnylibeJgL/j1QsbULonjxIPwKveRQ4cAjlXAaWFSu2Zuc9PH9Wv0+qc2Oezd3PONPuPqofa/p88RvNYQMay/rUEVnox81WRI3NJjXj9Uv8bancFzftxb22VQGuDjVsvSAuB46nUGhJ2P/SwNYUBNJD25KH9+9tj/Q5CPtFYGbz62N8CkY7lPn5AVOGxK0R8zIL+UUqSjqKwjqW/T/ft9vKYet696xm4zUXxturvEG0+IxL94ebW4Jx6lDaXn+2xoxLCvTEw1bo0TuxWMuMe53IX712xueus3gsuZIttge/wTo9FOZNj4qbi91QzqUhuredC1134rN55wq7nvpoqWG/KDzqYKgnB2ctwepOa2oY1RdX51znWJq2wNP85sr2HLKQrWstg54uW6am/qMPKNPX4tbXvjpZJlSKIbfXthnHulvlixl6IQv0yr3x11d3u0Slmal1gD4taX2+8Tvm9sim2jvMK39AOgkgF/66wUy4AB14DXbwAoXXWUOkglvdKmGbAENpZrXvyQiYzF6TWwzwC0V6PsBlyeD7Brv4f5KEE21ptS1n14rrFA9V7IeBN8kL1JrwRD+isZ14Dlg21cFxcT+y6svo3K5k5t27nNxlTwm+L2qso2Hdh3y/gEREDgk70LG21Y3nrHRZfhR13Vc1RrJR5g9NEYvNlrALKvDWnVPHrxpL/MiEry9pIuqJRdLF+nHt2FhjvcE1IDJ80kNAD8qLdbV7pSWaU5zB20f0tp2OlpmEH1BzGsLMloaIuQ38YdET0o1Av43/+8HU+Jttxen7QCOn/NYG93el5PwI+r8Go94XUchPFPT1C2WbnOa6rfjQj2iLpujT6ki8Bnadct16hThmjD6cB1z0EXY9JabwL7VvrUHOWXBt/J9Hwt0EqkuN9uOdElAk5xZ0iIbm8x174LPMtcW6XS809/hIpLaK/innDO8NTgyCA1qqhcUr32mYblkumLuxqviMlciLrV+eJVBfGHZruWvGDf4p2TWFy/1xngmvIjnHxMP0TabEFKV0wrKC/OGUdbJvvtEbrfR7o+SZ0EAue7SAJq9jI5EilMkZMFOnqePHuXWN/NExQ7+VW1XYeC4JGRtJSrmcLNykwJ6AmDE20sQDYqzzxKrjIAz3ZJsnjEhjZvpITafVcidCZL40f+zHWNfo2pVXlV39bSM8qJKa/18UJ8cyUrVVQrNjbXKOnKVhb4NbDyGLj+XHzBSFsT3Jw5759Aw8oCZ0OcO63tbD+2oWl5CO0Ys0596edrnROrN6iEfSWp3ifvpyLV3Ofh2yn0H3fUSzY9Yuac1xJq//WH0xkv/f5JnjrSNuoSWVv6AL1O29P0pxVIxwGPB+tTst3rWKyyciH2ixzfHjpIuSD3c0iEJic1P8VU+OfGahePy6APrsFsJYjzOo9UWzl+G3xeY+KYKZGfQwOZ9YlIhLSF3JJDqZEKnBrMELk/MNfAoXTfsikNPNIfNhKMiPA66RCouz6pj4Z4Jn36t9EnA8p9GtWfe88/kxeVu9t6oy9tfbIMjm+gMIrFdVdQstiS3xXEaRRtOGf5c9HYvMJ+opQbhuIS383gzSoEnq2jLO98+nzvo4uJgX3zZ7BpdZEBh3USmvXZ8ernv9v/afE5/AXk8/q2/jPrsfSi9l9V9230bf4E73XASD7QHSqo/w625/vcuc02rintQJ/QMtwB6BkGEadnKUFx5e60viVSEgh4yQBKPoBlBdYqKWz6szUFlXYLSltPQKofZKTC1chUWnUN6xZBKqT38YI4TFMi4z8mUzEDPXXL6MDkmxRYVIaA91WYk2dxPZALZu4EyXhP7/ey1CfLlp8n2h43QWzFoU39UWUqyW0ZTAKm8kKkENsPtiKCazDKyso/kqzx2rtbL1ZEhq1tC450Vht8vgOn7HGM2YV8BL5zcye9x32y5cLZ7fztHaf4e6ZqBs6zIG3cvAtgLp2m0d621ydYt95fbnYzmzIfxyGREQ+Zi0+f73+7taa+xwQjvapEXkiWSqLjpiMOtLnrSo8+xrltPAq96iYn7o3NW4Se/DIdj92/dsEoh958LYzSgaXH3OD63miHgtiorFF8UdVDrJ92KYu0yDmY9WNr4Pavo6l29JSHaTXG5WufFTFUt0zb5HpryhutHc1FOJPwb1rDVIOolSAbCeTcS0vIGaQ0REtL+WzRuuI4QZ68jXI+VCCRnL6hYZMOo3GpAC+eQp+8dXA/jYuwNDhoWyNi6ROPe7X2KUuQkpMXAUm0qQL2W8vfXd8YxTGn3ZLdTrO2tTI4deM+LU3NlJPPmfiuTzdZUuAnWnRnOS7YYc7uX5i+beR9YQCoaFL/FbmtDww3XOn8oNYK0pprULDWGl/ttU3KV0bEChR+BqNYK0V5UPQX+AshecDhCWm+Zoo2RgztpIoRa0jisZmcJXY8476ryNi1ATWTx7Ei4/v9bMD8PugxkHV8GUT2evPnwR7QKLMIGKlBshIXcvCXQVKzutEnT6YxPU2Qx4/4SGBdV9FPyzEwsJtBC06xty5PGT8+b0HetP1eeWzNlq95vIfayTt70stzL8QnL9nFqkjtzAn5n0ugGtLRRqA8/pgcV3LUx+EAoxthc5EMyvvq7NOGJx3CitLtFQDUhvpQfyPFDkHpmFO1W7SJtmGY+SCX9j4/yOuWoDxbYmcy8v95XKxuw2bDM/oZ/VckWv/l6Tqyy1CIp/TRuN77109EkbTLuLi41LOJeHM9ltHl52j1N0xGUXy0NavueGf+crazJS8/b0s/159YTA+0rbXVz1iLaXyUrzWZRDoOK/HzUv0NZFHw1A2bDO0qKuf4/7zxnZjzzeVn9lUFM8ea6Y25z21z7J1s05UD9PHlhtu2v/+Tho1npa0N/Xxaab1a/RtfYHTtCBzaLXzoG7GYP3ObmbMXsP8Zun6qA3Y6sv/6bjQW7wX2lXXafafTsd2W3EK/raohpJ+fplh/4q1pvmRn+fAQb18+qPPlMC5MPpS9jXf9cjRuNpIAGnCmmzwU7YPZBGDnyqmhiMPz+wjLUT6a3Oy5KvNZer4AYfjLn+hup+HpJ8HZavGYzzb82v0/tA0Kl43EnwJ91hfmIH3AaY66XnH90XSwp9kcdD/jyeaFu1PpUZ/29deYZlrPff+n6vdd/P2cOWRwpCaE9fUXoJex4v7OP9fsDCdkqvnYmahoS8zvE/ypZjsUjAGj/VAXDNNadEHypyFfo+9rWOfk2ofc/n/LfRiSZ3X/tfxjeonyxNrMB/gNXccYAL1Dgc+qqaGsjbXew+z+hAXeNz3UmSIMpp3L/qbB9oU9LqdYPX9Kb50zZX7ZFaV5Wq0p17xcU/49WDuHT30qD9LfTz9/V11K9v5+C761rVCBQa4Yf9PcfsXXcPf3M55o3HVjOPowvLyapYzm4gNOWko/kH+mo9/0cJP2UNBDylZqcLqWopfVF7xa8Hfkbcgto9wrlJOCSP9dyg7CLHuUtvrMOc6v22A3jif3nHns+1XgGjG/GG2gvD2YyRu12STpHdi86uwESfVUt0yk/0sIw+Z/fKuC5Ft1C3C9r8BUw7sUH1K/Cmk+CQJOsuSYS6DK96FUsDJDDf4mdr2ZwrRD3OPbV8cdDpKH2yokVOgi6YRe5Xz63fpCA/b7QG12VMLuEoX1NQg09MGJE2iY7lSnbWBHENvgUoltzDUJhwIVciu9FiGPkwWaP67avenqAtlfo2S7oxL2lijsu3qNLLHs7oGWxJ2CK1rvMUheAVLjNgW1A90tzZOAyFQgmh3YhaU4BjRibYhMdcLrCZbSK4VWuneIUikOCovDWGPeoN5Whu5JG8SxI4FrTwKtpyWgaOiTaG2YE5Y+ZukTlu6YyKxx6lkvGS+s0byWty5oqfvHsrBGmbpedIecIMqgVNWe8JrbYN5/AbW6BrmIt57e0D9hIV5mwir7MJziUZJEfK0IR+O3o5gMUhZEZZU8ib1WSxwcWnegNs3XB7Hb6I33HuiF7PSKWiDJ+CDT7mvibFtTIMorn//XfjuKIWovXAZZvgS+ppA6r4hbY60IPjo/u8sQd+D7u3Qar7vN5jQh8oqDSfK3IaYpO27qf7q9gE4ZUK8ZpU5s2e5k5SH+2K1tKYXNaJA2X2yXjXZAPe7n77rjgGdcmpSdHZ247rp6LeAmqKcBJ1nrss7koxCB5jQaXpRuGLej9j9dplGWUYalErSN+p5cMjnfQ3vmkjmC9B4ve/FM8PDZC+PcrGP/KlwsM26wbEYx7yKEFY283KKXi8hsbqeVAssb7aF9AEoRvd+KlnB9tZRJ8c7VPq/0mg+RkkCDrI8QevaN6+Xx9YOv+mQjfi7vVoLiXCVSZwLJ+kwqvoaLpVvJAa9Wzooo7hmuUK8ULUcLouhoOFvWFV/NprCRd3hmdK/odKVYMbgnBehNT5BonSBKba2gCKJHQQF18y0okA9byYeEK9FzQ4Je7ZugaKTzgoL4y9Ab0Rx1FPi5/CxB/iy6p807JUGRQJ0FvZKI1O44i3qjSPAypxe9oq1RLFAnJ6VPbbbSUidHZhFEjNYqq33AV6BCOB21Tn9ut309qzOFrJcYY8C8yfwbDNsR5b3iZXMafP6+xtfrKfsbAhj9CIJC5eYkcFnFG0D3puRyGwSvl34N0vVCUKPA960chS2I45tFThQFStVDDH6x6RzqWnhBbZFnGzv4F6w6m8yarJOSvvGsszn5lLR08+FxOwqW6iyTvbRwJ7/Z5z30u2ZPgkvumK4GDuQZBqwKIRNNu2nZq8i8bHxwaDTtoXTHnKnCq1g340u9EynO4LEl452GxiYfzdspv9lVUei1yoVfK1vkterI6wUA2Qbf1/73K4UwbRX022ZBv60V9Go7Qb9zqwKF2OeFdEqc7oq6u9nz+xVWN41PJyibMGXvQZA/mklIlpxpxHCVquuHQqpxML9Rn0E6PiTDGXussYN86tIBUJcMJyz6ifcAUauDRLHgkmJ7pd8Rott8ag8sZ4HqvOBrNElXmaNGcO8pFkDZl+emH1cihyspayCfcW1EjxLZGjI7jcgPON+XtYCCz4GD20Hk76WiLo3byunutF+9JcWLu6DMLt7zVV3j/XT9dnTvxFkA3UGRdOKkrt9D5HKFap+tcKn23Z7hrt5gWMdxW593kEd0M3LSlXI8JguC7Khj50a3Lm9nwqy/RbRkbesLMCJuhD06lVV/K56bOasXiKtyeb40/XJQUyoYWQ6GEsK1GMuyWvEpDUrJCTfKe8megZvQzJC8Q3E+rBb4Y6awU2cyvRrG9dOyZT+sHaCGJqbznmcdcdTB7yNpUmo5A+LasXn/NjwDzZsP3yAoyeu7Y3dwP+8vaQNMyhnuN2+plGxFI8q+6t+LI3YkfnNuNeuj3lCbdMhAjsrj/9blhxV5dbG+X4H82f+rDCwvP9BnIixJmSrCcko2Cz837CLoCf9t3UPW6Zch5q4FYTuf9KEl75pNfKl/q+1xlFLUB56XcZSLb1O1w99j/nYa4aKFt4CxDv1TOjStZyt/Ets6QmP2NEXdewBsIQdMjASF+vSKHJGsYRxfmFBRURCwbTfWy3syUTEH7PvJy9M/rjxA1DJIPv6GLSRae++8aWnaBleQ6HKxMlPgR/8d/Nzfy01eUn4xWlTCysOtK+WY4zsMgH2xm53mF/T9s3mMNW2kqx906m4PB/y068ShrMIjBQE2qgnFygidIsEaxrc/Vin3xLBqmy/3/Z9BA3S79y/epzzH8W4BJlP89FkOzPaZCZDUAMlY3TU277DZx7rV+/iFRtZjQWoSRLkVFgfXdr2wXYc29P4QPIcaEEmROCP4+rEpzcaVZTdLpp6dhsn5lNju6zpgbYSuiSZTwtVw9C27Kiu2vc6ddkJSaMBpxbF290y+Qr5MUTdvW3lCSO9COWWW8GO8c9/7fv4y9wZG0ZRtOMq4krx1BTdsHBUkZUR2M3w/qQO9NMMW9T7B9IFCl7qcNdPpzo8GXbQ75dFKsXa+v+4h1ocbm+WBzQTb2T+Q1Yl0tu3mlIbNAXA2RVFZbzw/HXDJiTVjf+UBbYNP1n4KRmtLXfwZFdg8N5/Yp2MEH/lW+S/fpmtTQtqOrkuuNYOTwdrMQarZA6e9O9f3Cv2M7GRVsVdqm+wyBNQjFk3RJTuJqbGNAeLVkmvbwSTa/aQo9RC5idbNCMi6fAdJoBUJv4JzYBxGZIXXO3N8uSCfGqzrt/ojSkPqcgvddZ000gnhh/w+DxK27n5h7Xeo9IyRMAHDHZX6m7bboK4Ui5JZA3B/Amskzj73AHqeuFPUNvzc0zGVvyvjpuba4QMD2Ibcgtuc22gatrTt5ouS8P50bTvTEuP/m3Sc/WNzZbyAeOFp4/Kqs9K9A12knEkAOudvM51wVoEIMFZ7PmG/cLSQHATm7DwHLLJilyyf/3q4PZvB/mUEC9NcxyUhgX3oZE9qKRkVtDmaXRv5i+kIZspKrmlhxSnGum6cuQjtBeeAI/EuNfLHdd2t5it+/Y99yJ2+KgqVTkH1BH2HU0knaVMOGAtgv91/2h6YR0N5vaOVyw7LaKgz1OcIStG9GChX3+EPh/SgNTL1yBEbSTwYuAiX82PKdZ9NM4GpMQnbndOMB2j0+adnICAxEBF9KW3vfsM5fOdLXIak/lXtuDhBsX04ZQISlt7P2LCXkd6RHbYIz5+99Wdxbwc0XouBMTvwftyxjzGD4TrS64ODGd8qwppGtF7h0yzzP6iTPf/3Ovt84Cd7QvelvWkKf1wvldenLFQ6ZKR/pk/VlhEm2lxW5ypDbDEA5mh3qigcwUCUR5+dBhnMMjcZj27qJDlAKLHg3DKhPAjSik2WpYU/XTXnm644H1OKumZGzLuh0N8Zae7/CN99CRFwe54Z7Icd4engv0GR8aA/7p3syIHJaJqUZOuOFCDNXOXr1zUngi8gMM4yxvCakNWz5hMYmNYO/MKPlisegRx7GSMMHEFaOwR+jsCh2w5vDNxsk9pWBWevD8vscAyxCJYeeWCvsDm17g/SrGq/k91PwP9pjP+N4JO2fN+HB7t/vHcqKOM+d8+BaGxwRi97TzOgDHH6RMfpzXcQnnvnnmv5yBKsfPezS6WMwGWIg8zMmMncnkib+TNiktbcGTL4TF3uWEWabY3TGKHLGJ5VZ/EsrZEB7zCP2G3ncUgk2s8wB3YIolHIgjf6iVnYgW/nuKTWmgKT/HRUWZAydu9AiaRT6AQl+g+e4dh1KjUQGoQj0I3Rl8WLPajMzEQ9gmQTp42xAWbbCMAakIBli3RhbWiG27fQ/XQnt8LPJ1I9qZJkoBduk7dyK3J65I7EV/nBOI2MkWbnW3eg8R1k0N+rHlsKcR8svXMCfwvIEFP6JOqEzocqZTvxQRn6EA60esaUStX8CFiGAuYEnSM6jF553jGDbcUoD3eTL5A0OPVqRkBarTqxF/c7/jrEcKEtMIccd13FL/7mQYfWeUOLQ6IiErRdIdhruE5v9K2Z3A6QXHQxCMMgNNVRdnVUNKQAZWROJaDTApgk7vhxGrVNjOfyeWMzya/8kKO5lOgrzt/PunBuDidYFaCjCsJeMwRLdzvMg8oNJbEc9bNOFRRv135xUW5b7SIvTL/3MfrhYW1pDDXdfp/752R5v7INyWR45b1/kLdDxfhEoWhx1wRi4370P6UH5qDf7vcn/FcwFPF7y/rAhep1KtXbJPq9CyngSjdRXzRc0uevVbAcBd2JoBqRWyrsqJ9wnlxZJiUjs1HiLGdbYo5ULaEYedNmb/hAu/qrzIzNixjWuzVsRzL7Os+ujuzpxiYfGvZp4N2t1ZabKVth6/6UhZ4IyU5u+L2anRwZSsYIaHqKRHK30gc+21RL/OGXTcJXJbGoKHjsruPGaboZjjwBGwoPDTbHBowuBTJU8V9hkOBbKrHffMvmiszEcNjjE1z0yS0iNb01Tga1ZX939uy5R1MO5ZsN32O2fQocKBnkfyIzUy5dxb6EiTe24qv1cfnnIvvnwP8U0ZpuULU5+9lV2pobzw9OcgfbvljjXLChdZbhuUOESGkW4ZavP7DC1DiL43jjb4Xu5D+Dv+pAoa4bKR9/G1vB6nDSqJtQjbyPt65jXUi25bqzevPYJn/FrAeu6Rj2hQ/RILoJKtzxXuulPXDDbeP7dzcfvGEcd7e7T3fGI9kuJfzq45VmmZzPTupGCgDbNldX2niXAfxw3pyp2zOPsu7dG6a48FXP3nQFpmIy1ozTvdXHaLSGu5umzW32yDuI9dza9PL9P0nKD3U4JGrMZ2TtnN9XCJu02brNABAqgUvwk1iKOjRZ7zxc/5BJBf7DUkpp1Oi6jgE3lXVRAwf+EUPkNYeDJa7VCEDNdmCVjP4oRgmEdrTiMNZutL3x+Z+xEMbxQ9VBTuRYzdn83IeAcQv5/xQA19etrSNH6N2YErAQjQ0tA6hmOztB1CtChRy5r4J0+mCvs/kbys2ywSLJDYM6c5BTPcv36Hxu7h2WRsX3/3PQ83TZOhv7B7/oz6eFWh33YmuaQYOrhyKYx7IEPWO4qUI4S5Nl9bU1o2PaUbytFKBDFdu2O+kjF8rwSPzygTa02kdbzaa20NK2vtc77GxrbYXHHJ1ipAGAO8aBchusbUDJZHOJerWF8HNbTuu2Bb/Y48F3SwTplGXWmoc83IC+YzO5mHe+4fxrd4j7V2kOaBFr4p/k1eJeLu71Er2g3yvGvaQk2vB2PvylPt0d5kdXM5z+sr/F2srIZFcnMpPytBv2qEWY4p6YdstPwcWdxk7ZNQPcJ5NZv9aU0mCR1GBr3N/7K80OirT3VhiTl8bbdBL7SU8YtNc5k16+TeuJ01QQ070pgAOnSDftJRCP5CIZpAG7eB+GrDUSMPGa7IuhyX2zxlTD+66HZotbZJ0t0BN7beCLEZCzsxd/TJdCpjat7Jv7pstH506ONPCUsU0QRicL1HNtsUG5mlTi9Wt+zb8YBVkXO4WYgsY8uBaLFzFgEq2wwREUnh9CUxCgLw557QKDEI9YlsDM6CaOd54QSnTZXKeVlNNScecOeBY91wC8bH6kTx8fjxsKX/SjptDfNxYQ2EORJHdwC3e+MKEP0lA4nCjJO0iDYXIhSAGJzaPJ373GeT+xSDD6nOW7ZTB5hbMfBnfT0osDT1XNVJlxfTgbuRXj0owxFCws7MCzA09IZWXdOjo4iNCChJa/2Q4G895Z/9URqiFLOSZ4pSuBouLvOG36Q1gKuCgcOf5x5/k2cgmtOH7+J93EkUJOmIi5wVhQ4iShma4mwLEj24PbGBXqc50xgph01OIRhG4EDv6SQT/qIB0mGpy2SzzsYnrdTjfEIdTHfzCUM8lLw1UnfAHNQWD7PsztNyc8vWU8nYTjFBUndc7bR/V8O7oIccS+uZQBEHKxjXxg6uJx2y9lQhci+qzPs+sYHOy8llroOSS9x6OoUiPC6byUf1BGLSAfdzu+OLi5mOVoNuHW24W0/9yIIt+v15PKwn2D37ZKIwq/UZEH8/qGzNxcfhEd83qlq47LggwHmnUbIsZjCnL9pRh8ActwxApVOzvddleWu8gduw2LDGr0vQiHd6XV7uISNPH85h0/Ihyu7mS7sMyY6UvvsOzUEonSwIVuvPiypTHi2x5TcWk/GFvH6ymrH/Yj+2E/ih58lDz2q6SkLMcIV0fmJ7n0chcE78U0qMcT9bg9tEg8Fyyxa8rwI/wutwcgnpsN1KfMIySmr0Wld5xonX/tkqpLSHQiibttGWFcmDvrfD7Lrq7+CJRWVoNn6yFH4ky1ZVl3VZn41BEyxUaqHWsRUNQCbO3rK/dKku3SJPVWKFFKDZPA5nlC7Ac3Yq+9vJRtcyuZ1KlvMXPezWJ0I9DSPWoKP2UV+324AjXHBBojIOurcO92UqnxZ/wZf/KZ749s4u9K6jwQ4DCczw/58j0ehxdWFOrtJBqmWEJNEPJK7lV2mVCb5vXPwNOHgPKbXthPZVzlNJqMdirI7YpynfLbw7AHvzAlb1/GuMKLKTzWbSsahvudksxZ1KveZT9McHplZN5j7eee76gcKbM5BA6gezjIPbWj5r/v6rYAz7jDVDkDwJjWX5vMyHXEvbMGUHF/WN22y+7jaYfAfr4TfsznA6LnkqkdFJCBDMKAWnIBhl7vuo/3riQGKi+hIdv85LsznaSSztnICgBzevMaqsd+nXjj5F2fmbHHzndolB8/D0Py9w8YSdIWLgJx1geRi6HpfH6OTzGQgrBsdo/JTB8l68f7ASY8Ysizaety04jxWCT+rIsf5LPweTHTg9LrVSZJSmuqUZucGV6g4jexq0l0qq4GsvZ4EgOAcFZfULFPmY5TmEgIMkrLdnSLdVfSyZry+t4x9hQs/N4ubDHxrjLxxsfxRIhd6R83OOe6kdUyzIaR7JH9+P0Rk8/wcww4oRv+0Cozxve4/LGZYdHDMLuYXZln0HKDkn+k43+W4cP+DsYCDXZ74m+MMWNyOGWjYvv9J9mw3ePsF+OMFUEc6b36/E4W98C39elOvOScK91Wodgxrnm8oxyeOTFEfvHgEou4/S6fz0oTmsXfcUqp6zkNAxXTUklK1pqoTnEgI2EuK7+SGArXF3D7KxHON+eos0UxOSxTjp0Cz5G9aWwkBlY4/YyPyY88CAOxN87VJG42/g/i4a9qXIPQPYEpXgupJr+afHuUmMWztDais+TJIn6/qKPMoNa/4x7yc8/oPKelujffTLw4johoakm+TXO3ObF7pPoXAdA14aCmlo06/NxIN6Rm+5OaZk3+l2WFCFGEhp6dEjXtbZH8TQ3rJCJwNx+qGkDavlfQnXPddbNgVtFByREDUfvpGvAQirub16gRM7rImzd9oJNu5F0EfLBFY8jllgYMo+rT2UNM2gjH9nv0i4vQo5qBmAH/0HbjW57c7BQKF8zoBuZ2CbauNmFwEWzPuf/5Ik9Wvlg27x5vqSHRsLZVAhaYMijbhgExE6Fk2GAHZXE5GziUH0bXCgP/PdSRbkcVwBWtp6HNZ4jC4dofiHfpDuHV/Vw29AV04G/M6e1kU0r2r0Yb1WSPG6AUOZm1PSHc4/fj7J3xQFP1N170JKb2sKG9GrDanI6csJtDmVe9H45jar+dthVC0HdOcG76LGUwubURsZefzj0VuGfghDAbvXNz3lnSE7StlI5kWcxGabhKm7fIZDyUgGJGOvW5o+xR8Nz3A6moaLi1MEW13d638qEyxs5XPXmT7UX5po+eKGS7/uCXHUuyX9tN1bep602XdrrmIMKpVGR7vdr4QmhoobEahNNf4sSr/XgVx7f+yV3jeJnFcGrch4cz7eRecnrc/eOywLBTREsZpu0Eq1sS9HQVqnw/pb+jCuE7tg2HMES5jxHwPa2xZ0cyNaWKrcwZv6DWC8BoSZ8y/4/xBbhPEU0BfdVKIbDWdsLSEs1IE1MgZ2QK/igPqTRC8lMptXYNRTLKNMz7liZQWOdySIk26+cOlV7fVe5eped1jMHLJrv4qNqGkXwm6YZ0xiZ9VK/DV3sosu5vmmkSddsuGmPbK72+kyIyrApMrava2oW00mJWSmGabs5Y97CiJYcRE12pfV2yXnvpANmjfaQ94bKEpvPjtlfJTu3WFjjxnBbZRuosgJAcwCMKVdm/fwHttd/01h+YmzncAcBc61JFZHIc5TzKop4CfisqMc396Umws6qXNYM9fl22RyunnRDA9V9aWQJVVnaZ/VqZcutzfeWujFofMcsH90RIZKQqqDSdhDNLB/S2qd1hci5GVWW0S4b9hcgGKtw8+bYcwgD+c5EZVOWmK6MuLeNXaPDgmNPUKDdREDD1Byw2sANVS5Wp6o39oYVLh3av1jbBNnVnOWM5LmT+m44+hYQ3w1plzzdI3TZRraUDQ/apZ7sJH2RgJeczbCu4M9ZOiiwxXhgrNRVuj86L+tWl4VRuKYBdlfWLe/W8PgNiA+LOd6qi+ZvICysm6p54GqIxMd6d8L2bYoSg8Fvz0sND+6Y3+RkoI1NEroMwbRetgaW103FqDCzhNSJr6VTYNepIJ/0Log7gce1Dfi6XUHwrJf1LTM/pc+a2KT+8AJFufJJSX4Gnwkm6vYLEqq2mvw/Lzh8LjfUNoIrRu/+hrk0WUXsXrJCa+Y90yBOS2R++1qv26k6ZVJF6rGmhbBuqI6JXB6fsZeu9jdqAps13pAZMjyc2E7EVA1Q2SrRNpBIZR5FJ+nSRfIlWiepKolYRsHgtOZPao8s9/FJcbKPmQD/081x30oNK27YQ2r/CgIS3FHeJT3T4NV5puFet0CePlWTk1nGCCU7bYDx4skHRtDGJs0Ma7Ap6SueCrdjR5O7tEpbEDTst4KX2mWLZe7Nkgkcx5G4MUo8uLChKLrAUXr4Vnchp7cskqoW09ezZ4+EqDLQLgoaxB5cCl1mxPPpLzcAEF9TE2E2O7K6hjRrEFYYVMDnWGMbH8N17AJn0vEwQ+n3nWE7nULp7uPfHaSiox/tVheEFkND/ZPXyBGzk+tIGLCBfSIlyVdwdNrgdn430GFXPzwyyvcPmYPwwVrSE8d6USVg73v0SdiEXIG19vQy2EGYLaUBvWEGernkaUBvvhP1dxfeGhVJUfh0SuIm8yvf1pf2TQy5Or5MYJ8gAwgD1FsGB9lGcRzWIImJXlxFx7klx9DHw/NgiPKKA1znF3Cs1zJ2T53HRTfkCRzQuDfR6owctfl+u8BDe7O2Do0xa4bJKHVMndrzdEjnR7UZE6eG/UNM9SnnljicNcKrGNo3a4cOdGbpybwXow/p9w9KrnoeUNtz+enuaI2VFZf2uFBMzpkH8g21W9HxSo/2VJomBIm8MJjol1sz47erpA/cPdC8MwH4W6/yB0S2P08XHkGTJc0a2N29PLm0Bys0df36f2VY3b30K+Q25Wq7iXCRhx/2cyl0ECGITVyoISZmfHxZEy+6H3mPfux76yEu7v9PvupYtGshm8+vVJVmw39mQZtxj7Tu3c8OXP2Lo2nYcciBO0lamWiYJVpF9RMd13fu6aYCrj6voQ71FwodzUzexfNdmrP8O17RffuDB3xRxdzV9tXcvDpPjB/KJX7udFCjr2vDog1/uXzBo/bKfoD9kx4moZYLUru0nUd6a09V/tP9BH83r/1vb6E+jaWyiB1aGmS0vb59yP3qyOazN5+im25HCSd7OPfLql4zLJfy7UEBaPe1N3tN3vQkEwOnp33mY6MTkSXokqEBIDgC6lgQCc5hKf77KoSrq+ZHGP2RkzQGFIGR8xWyy/Id2Zz4JRXrbP0qpumN9TlN5ZN7iGlm6bfO4Cd6zxI7dKAFt3nD9A5iI4M/1SWbpn+KrRx4MTh4/sGYOU51xTZ/8toe6532q/tWiuKQBuYQo5frhSZ6hgvbvRa5GPa+vh44eZFfrUMD0iNDkjtS8w2EYdAYszYGUW5jghkbT3/rVBlAd3+B7If0YeqjXHQj9YAYv/zeuXoFNdFA8zZHENpGPaarb2oS99AU4EkWf1Oz+UhjIcVEYmv5VlyKqh6vVlagBc9V300lPRMqwuDi3ToQhZf8olusPdZbOqsdOEb/FEIUm1226RzgYQTnLFAtd23oJe/VT6Wj3TvHUpFmXZ+u/2HcadYvu84TfEsxZv7QrjPbSORPefDAmX98Gzec4Nzu47MmTJpA52UFH/GN5jdGvqi93cJv06WNwVCu1aDuY79GdnlTr8tOAlX3tDD3nDG7utLoUGewfv3GwlGGPbIAl3YogHSnqnitk9VcJB8UliNNC1SHZ7YcMRjmIafG20EhRFBwqXfvI4aKHqEyAKKj9ofZuVa6cuZh+UhZhnkBiXQYBrEd46gs++IFCwWLiB2+MdqAq26OCd5qZ2WXtp+vkevwMZHoFJ7pfsZkbWelzR/N6xyN6hdlj8EaZPdKlXDRFhXdWWbEB8GVWAfh0IDKdatsthoLeSuF1kvxoZ3CQBkKunc3BlJnfryrx29zF/VCbJ6Ya27IlBiA/A4aVeEWsSi6uLXwskD1nZmbuMfteaq6nBqEsa0elXmO82rWwbcY45lCHM6M/Vj5aXVJy13Aq2x1etDy/74Gkk8Yx34SnxH+OFUKVhV2ugLGm2eqgldpJQOpWydzMp5ehkgOOLrfG855heq/Sm+5xaeZdj0VY1tE6KVGg4kYpxmMqskKUQr9NyOPpzT0JeJuZvc1MwVQbwfUew21/DTpjSszFbqPsz5ReuxZyt1XxD6Dhx2Z1th2KxxTKNx07o7CEdfvqPGl9hX80708GXJ2NGvyoa7/L8I5JW+JhW3gtOfn2JGeE4Uv8hAbRCU5rkYP1udchq9NlIddu18xYrJsovQ3hIh6gote+kRz6OyK59dOy/Ed4WP7DPy388Yz4nSzcU8/JGfnREDtv3YSWH8Jow5EGiVBmF2Ki5yB1PdnfNUTJQwCnwdStnUFUjwpJfDgL47aOk14R5yTTDXySm+CYShmf4RyN3qGrQyeCzWn4AjMui0Knsd4XTyOCNfkPttDqztp1bou5UUGtzMJCWFDTzDRf5ztQC5J4U+YGVCOu1FG3I5PPEjQlftl6qnNZ0p4q4kRAdv7xIOrj0x+Fx9UDf8eP6Mlj1e4P/2NaTEXJaqnULL5uD+94S3ZYJa5o7eUmwXDfOz6GZ2dawikhp8KSQLWRXULNDS5lET3W7MXW61+iq0lz46odgz0Bq/NppgSGwu76ZP1Qs/xZleTr6px2bXNXwIjAdpQQH8qOH5AbSpPHw27HmeLaJroRT+04/J8TqrAYiq5ka3evx6x2B5sfWqr15bSf/a5w+rZNdTjcIjrA2pPFwFThr3oKxbsPWj5w+6CVfAMue4Tq+Di6Qcc/NajYQ6/d0XtlB+1N3JAtglYnefTwjWr1Q4huwx+nSq/dwdsMykDQkP0QfeG2rbBKD4S4et5duDi0XuT6fOwIetbzbvq3pkAMKNzRgQ4+N1Wij9dNag25DhXUsvkN26lql0+l11+dc2rVF+Vq+wv/1ICyJ26SoAkjh3L5o5s4yjos1m0UQGc7to5eM0m3nb7ypyEmaqeqerOhf3f9H4DLfuIsJFQf5NAt1PsA0w5JSOUyTLzWv0MQK1M57kgFouKMCN2vOVzfJH3W5xbLLIh4dOKk9kGWQxQxp89q0r38U+Ktz2/l9XIcpJztY7N2aDOklCr0MqfZJosTXGZeGIiyn3LzjdHdQ4rD5FJGNW7GE3MMUc4PeDpqohOuuhfSg/TFhzwtpO9drNSbDMt176tX5DpzO+XRCGk+X5/bi3i1XJn8+KJOu7LV5y6fOuPRBlvfc2ip6RPbyNeBNtBeTcrrEyi2fkbQuiLsKGq96D2ZjnPA2qGYhB6barnGLnJ9+xjkelQWxJGX7pmbEfozmxOL94DXP4VZPLwx/zjAlhJvUaVowNZHTWSOnRGw9BpNJ5Y3dm/iMTyyUJn1Qam6X8KdY4hkZggzSLPvpAYv0n3Fobw9Q1sAwEQ3DXBjEP9Imr8DAQ3qTcYNVJbfSW3GX8NeU7Wd/meDQI1edLevTA1afmqMPBDBOa7zsOuQF17nserbX3ui7Hmean4ZFTYZtCkivB0smDFAKWWskYgym67SPPjl7/W2/wkVttqsulxvSQK0cG3hIuQnsuEPC4aAVp1o0OSGZYA1NdhjGciFCafApfpZx1w9j35qvtuqWOhAs4RnzLMVgttuNjZZ32vyjHivj4j+4ffJCsg56/0fO1qcIH4vvNPxNZo0wJLzqsalO4vHbp6ehBX9rPz1oi9LfcLbLsrh5HOqyxss/10cinlMIyAp9a1f0/z6GcOKWOgwMjD84wDLjutDsWqqsao8aj9qwlpZjfUR9K7BEtxIvCgUlLPROvZYyVSNdqxF7BRLaDJ1w3fRHZADXB4ovl2UiuDmh64MfVd5s8N4FPhCFHoGxefCFfNGZVbWL9En9EGMkfpMFd72q3VfamQGVU/86Sre5um4fwm8iI/cx0CZiz/j3K6V3wSHB1H3lD4CwetUhH1MuMT60ogBh60ogPw6jsY873XTFlU5abGby2RzGlNSVPX8HA32WodQayf+kpON3SDVlbZnreUhP6uI8XfcZ9525py4IdDGZWEQVfZj922qhnqblR2Om97Y3JQGsDchsDP5wYItyg1/wq0Q8RPzaD6XCsoP/kU+aWjlRyvy6RdmDm+jre4mCyofaA5CNI8o1+43vCrkv/mjnICL132bnBVrWfLS1cOvqcwpASprEsrNrcJJzmMTvh635REC+zkWvrC2Nepbys2MWm/Dt13VmFv5SfOo/KUNPmYwG+jJsNSVeqkVSU782hab4gK1JY4tT5l0bOjRZAm9EphwOlfC+868DUpj+f2vZr+zaTplW557zrI8nWFXYoJH/BvJqzzvMHLz090tg3IO+4BcPUhXd0bRgEeSAwyuPN/2a7i8n2r28E+i7hkjxe8CGxRMJmJ5X/9xhn4+jca5Qzgn5GHOhiMoshPBFJPRueKXVyfIeGmTAt7YRHM80HivksYBeatD1L0+O3vZp4i0eXAk2CZvvmNujSKGeU1C7eYCXSW8wdwd2Sxpoyq6pbRM0UafLVFM6/lZv7wprmZaqDU/dmq+bI0vZv9Pbp8x+4Pop8TiPShQdxP88ru8/NYsX7d19tL+iqUO7JTV21vF1Sm8MssqolbEpctG1z9n+P85lzD4m13yuaovUoULDnLR/ntqO8UHgrpFPc+vfkBh6INe1coRNzmuYRjNhezzOAegPiYqQDsO0xPQAVkYJ/j520me8cepDgXJuNgBV+YHoRj9eGbfO9++Bqdplua42m8/z1iBBYZLOt5TuzUonwig0huisPZgZehySkLI0NahTd112CG6+LgDIpLclPLut5NmNPthN2Gt14mz6787onjDYDeGl+pYvHA5mLTbcHPBY76U48FvW0fKEKksxJNeYHusC7d1np1bnm2uAd+G8cIziMCeZsyPD9DYtiGmfOc4/VDQRrwKjID0z7xjHkv0Mer2dKkdW2RhVWGKMF6XFlVk49vMmu27xNXI3By9Sbyu0m5mOdSYJl66Kv76PgKpIAJu+vay2RTGjwNWB7js14PNkCifcm8Nw/ZeCMglOfQvEWUB7BprV/rW/7PfGzNa8FvAixYMeyIPH/kHNm8aFXzmA2sD24hX6cikv5qozGHU52J4kX8M2x9ssJTflSdgUOV1ExJdSoYXDVRsvoSjFuQjG8GwEa/yAdGJY/i9AfE3yDmaD/lg7p4Njebri+d9SfAyh+PGD3bHq+ZdWyMAVIsa8GNA7QnDrD2FM8CvjfWsrL2EVykUu9V9tGutfQVHwNiah/Frz/i5KIk05MNWU2TagDhR7IsvG89Sk9bg+JkPiBD4ZC/yiXv4WMBH4wP98W+/NtazlpTSIS2e8vq/LOFVDsVopw34bAzjytoa+zVfjytnMkP1pBYQHRhe5HdERh3GPtOBXQn/kA4WeDwA8Yt8vXocHC+aMKExgHxg7sxo8FU6okSg5O43INSwb2NCfvUx/J5DIOvRZ7xKZ5X31K2jld1IZTsL+067cVgNLXOKevmYg4SyXvxHr3PE8NcdgD22Wt93C5ctv1M82TmgDx+/+3oO3rxp97f7i9Yrk/Vyf+2tO4G/5dYfAthj/QL7C+uhGN43PjXEve7cp0sEQjC+5dq/M6i7o2qVEQ3ymVOWwLjHBD8Ny0EY7WQCv71wtE7+unMgdFdqkCv49oks/co1Uaclq5Dd4/p4/bhrzHEj85Xp3S6aiKjRLuje8G6fFZ62SI8t9M6hYheVnlfwy3FlOo63ql2Bml3etXTCwPfSi0Yf9Xrk1mNeRRm0dlxtLuUsVMeDvkn5jj8Fxjlkix5KYdCd0bb00/x6NvP1XEyHftoXjtYXROJDyzBR5xPN1TtbsLfyeJ+6FRUnLUrP5eUSkPilUqvXoYOmb9jLYiah6wkXoiTlwvfpW2o0pgL6NYAFaYiewu1XEvqeZfi5g0xnYw6WztZ4cZkFv32nCuAC5sOVjsczrj8M7ikJCk7dYGVGrl+FEccmjc/P7dD14loqyEP17UYYJZF/L7XBjTWVa752FS78k8SoPzfCziM7G05dwG6f3D/un9p5Un0Kjp0A6Alj1ovrkGJN9blGXDt6taUaueQ4p5R8Bf69M61Ax7jcyw9+73nQ2TRc9HGY/sK6jrJLmMorbzcg06T6b/bo7/X0iKYayy8LHDnfzLjCx6DZA8/vVebCbRj9u+1ZPaq6G0EjMobjDFkGLjDa7wSwuTn+61Wuo32nOfWX2YKr9OgA9502vtsuWB3mhd6mKymlBCNa4cY+tqtGTdgyX2lSP/nYOFVsoCx3Q9ipY/iqCTCUn4AGIoQvLPUvinElvHKxGbF5oBfwbVrj7+giG6Ig52IfcFsmKBOEM2VToE8ugWfMPrzcI72b4IxW+HeRSEswVZYHTExqUqtX2uuqrOQ9Om1oT/k/4dLvMGtv/4+1zYtrUqhiF8sMJNbjUmgG1hZTbr3b/9rSx5bzHZ/fnpwe6WUurumSbTFALny+ssCFuxY0B4hOFau3tt65YlXuvcvcbAutw8J86dp0J76SSifVEVctDO1MqQYgI/hz5abGSJca5DqZXotI7OgWjHCx/3ZRuYQ3X5iQF3L2RUg2iO3C/XnCQaVm6w2eO5Cjo+7CkZWIR7eNTEXYXghSqBbgmdZMmTTPfFpvRkgTW9AyiZPtYW/37RZKYcNw67RQZnAxYhbZuQwcUSBbFE9jpocLAga0JkJGNeMpXOk6+XM5v/242fziy7TgfB1kbHE58DuAjIhJySdhYo+KphO6tBpyMabQf5/pyLUBkhjzqZp1Vcduqd7qVQ4K+fh6V2OST+5nrITO5sn7FdgLD1vhEJ8wg581wlIHwK5iwoBPyY41YzV+c9XsymU1ra7t+7Gcd4qD3Y+Ay7tFwj1fkBQnMh215oi5LNj5hXyB0hxRxc6NeTQ0DYYLa2xZ8+G69vBK347lIhlhmbkCeNL1O2DIXBjNRHXhjsXmYw1+01/xS+WXuoNjkL+gF4BN43NKqt2GV/dRN6SviT+eAceS2PuqDGU1ozfy+goKJB5dMV7i3bw5/QZ7CWqlebxA9GN0EUf8Gogx9cKX5rf0j3fVh68rC3pbil4kKGazDyg9+z6UlWYyxaZwGXSWnaYYXcLiPBnqD2ihJANRKLVQxfrRhlKajAkrGF9ny0TSAOSZ2dKPmGzpA43GoXZp0sF4hNWY77zRqsrtwF4autT7OJGrsnVqEZKQSpqPMcs80ulFOozHAlGdWjG6Ck57OCZzEk/+5+8EG0hUl8vfsXTs/BHLEimCYEvVIpKffftreMLByjflWmC9OuuHKI1iwp6GvXz26Ha4tGizqfSzv7TopOZ5vCPuVI9IKN1ccHhuCr/O3PzdYU9YtPv7qZE5QAF1wQoc0S0g8NzwWsxdypOXnGwBIB7fQBEp4qvYKB4AvFJNDEW71k2DXWG3aRuV/UrDgTRK0WzDE65SmB5N/Wo6/PJjOK4GPYSdtIya94bDjYYVmKzn9thm4TSYmOoyxhs9iZtbxffJ1XeR4TDLdlxYaqtROiTBBXG55ozRizdUicYX+3UArmUVEZEWl2KuRc6MLiHZarGjJnMAFBxvLkMAFWixziF8CJ0E/Bh71AohUI2E5Kqzn1DP3F2QZOhZAg4PxNVOyhVu9qvAhTmsJnvyvwAyOxEFMbDapdNo2qk9Ebx98vs/OCxue696UlMwrZLdgpF5nnQZ4ggIN+TKyFpnzzx2lnUFSmvp8+8cZYFFk9gu+rb/uUeUZFEqxEyZXr8EP2nvgov6jeY24GN+G1y0fpqHTaleJ1gcf3ERwfzAmn/0S5iyMux/BeYxDuxinc+Lk3lxtzuoDAFpj+qV/b5aMlxVGESCi2rMxypp4mGHu9SzjCL5VctRPUszYqCYaFs/JyMkqPM28PqjFYAq1hfOix4gkOFVTQoM20yHq50yLlenI4OM8yYP5yaggRBF6WPTkIUN74dcoeUmaX+LDsHm6uMOW0EUhbgsRqSb88DgPsGVL23wr2Hy3tyOYC7aW9P3MN8j+73OYf9njdj32O379FF7zX1DVl3cqm3dL3UDohs3hpAAO0Txi4vn+BP86qEPlAyOhRo4tOuEif2QcxeTPbM5Lh/t0qYlCjTqnxpu4cRWZkLzETLPha0kJ1Xu6OwhMQbpwCZ0UBNxX5/U3ov7R6KechMd74OV22HmF+cGHXdSlLtDpJlR4aN6PewsAfhRRkzf4DvZnzFE5YHpWL8bfpNg11ukX8Us0fBaeI38f37F3Usga0coLUYR3p6R1Ix4da+XGLvYXUk/J5IptxrIkwKJyyJBTn8TWUnlVCGxZqP5v/0DG918aJX5Jd32eDXaDe2iDilCMV7DWBT7Uxy4tsxaGDq/Mey23XN53KxFBaWF71xbxtEn10yt35YyaH8JRvkjAUyknuOtWX2mcVo7yGFAjLBPBdzZBQ6FYXXxdUWxmOsovCoXyN0YV7rKeXQYGY44+cIHDZB4n5Psog2LYdgZbSYYLx+iZrJEWw57p0OUyll+imM1FVuIR5BE1o/FulaKdK5obVIRnZIdQuTTnaG1a0GWzcLvX4UCps5N6vXbKCUmr1z7b3jJCXrD8eq/sxL/Kq/CDJ+1d24m95fUI/MAxV97J4WIp88fj3fy1jfhQ5tos1wKbMPzIumb6HEycloP4vnToo1YlS+HKDMW6Hp4vpN7lP/y5/njv02dV//iiU2Ko/cMWkFZQosbTRMkJBex0/3l4kudNIRDGk9Tl0nxdsRl5ZaY8ZR+CnozPLO4np/LT/nwo5/VmbiCpyyN4t+vFrtiJOkU07B47KWFpgkkmx1j6ZFS4y4mxdqxzci/tmirsbMYgdUqHjZjfiSZ+oRFYHcFS7sbUMrhxSjBa2wT2jRvBAfOdnvmLbIfq8gsEUskE5PA+KeQrWxdwY4qBNSmpJthlTExZpvjFMZFWn/eiGVSu1R7ALQLxyB7SlZGhSEgP5bTvfK5XZoxHlsUliZxMR71hqpljKUhOAINN6hcHF3i00uOewaTaQIWV0dGdzisDmS+JS2qJ/Z5rJepSYm0mU5QOjjl5w52bw/jlfcrCQ4rxCSnV0qVjr1nmZZZqRoc61mb+1QapeX/xbYly0M/kbvHRiZzzDY4s1wfjpkGZIhbJmrOxTxXXGTY3edoTx9dBy4DPb4Obbp50TXbU9+qZ8BG0UpIsQi1K12IZTaGw1wKZJKJV17scalcWplgyVB8pIoyEL3tpOOuIlXEQFFCVf4Xn/sza6Hg1H5nOtouPpX33fbO0tshssAkaygfcZN0E7NAHVio/LnX8VdZSdWryoCrmANk9w0ZPrF81yruxl7aBOqJ/7bBUzvhIbmeuHioqs9mECTylHzMkkQhak/x8QsPVNCS4+rJyLQjT3GpWL8OtXeh8rxT54+/6iKv0BpmslNs15dU7vZtGqJWvQRu7DHFDqwT7W8d3aYVLyL/TGYeajz6gpi/rhk2ARXLrINqXp+Q+dBwA/q0ALBJ/uorIYfKNrYOVMKHG7Fzo7IbSgyVrUcAC95BXcp20IWXXf+BW0vA0Wot6tt8q1dRcFBNwT3J3A8j/EwYLnc59zEHqr+KfOzug3LpOv1JAVisqGCpsiUELmzTqYD9fVxbcEeTDFdE98T/WoN6B3UFPY6I0r9W+FrWVSk1Rm6kTLGRYPGSA1QihaPOYzAomTofSxdpculGrU8HbnuEv+PcIgljLKoG79Cx1NqAVRAJfDTKlpIMGdUvkeg6gCzlpSc2XTZPQM16ZEwwmz5sixmJiRZhE/UqGnjYebfuWsc7aR1et1KEPNSkjM4DZh2fV6Qaa5yEzExTXir1EW+ssZfTWIkwKYxyV+8hEvoe5S1kTMl6qDmc1MIcyHrQEjKU1RnlMFrFKLnl6/IK7Qu53NfF5F+pZKHWm6D9uShK307BRcY8AA05/rtQOR1IMUfe4SoyfN0DhqWsbT3HF1eNbRkax/KS+IYFpZeqbk2ZoO7ITDyZuMwQUHv6aqyofctc+Mg3sNyLEregQ+7x0aesGH5eu9e4lixs64yLGzxldh0DYcsiaKwsRNV3i2ZhKCwOtT9t3f3xGFbaMXhLjoiu2XcI+bzuSYdDiYvv4BVvIoV/OS+LGm8k/26pD9F4QFDba5IjEYvuexgo7UryONRHBgzmv24Rkbk/HTOv0rF2JrknwC8+9LOLUe2lERHPDWf+aMN9PBqtFMyiZFSs96LuPpTuXpWeFmvLzFGqHnnTb0iySJNoWQaVWU7D2mtSHor8s1XaCWXXVpElc+yrgyEQEJssce7N7JSQdm3VeZoFagyZSte1bfv4M7sIQbvBdupj1Fs3V0RdcNoPGF0KEa8kR8x9RQtVLaAsVNk8bArY4uH+A98ihDdALDKH5TH6QMObSB4Ds5Sj2/pdCuZ6gsPGNiPCIi7putb2ktFFtuXkIWYrkstr4puoCmz6lIGZhNVggrg7RjbT/KDrkHQ6jvAvYmW4X9mf156w+Bek1gZR/DovTg6QQmniuwvfMumohkiI79y71WRxFhgGNvnuSOB2y8smJ8b1LTMxmqrqntfqPtA+jbuCLJcaY68k7KZmk9q79f5VWFCnUUoTW4aPxP1WRO63ayEIuId5aqb7sJtt9tg6LwYgdVPGzcBN5+f17c/MXiMqT+6xj6/2i7m//9b7k/01fyfTwCpeSSqodR+Z8ZqcqewSw9hNrJaSeuzNQ35BxNb2WHbv4+c/a9vHytiG16Dsr57flf1oX3/tzlvynIEaMpMPYGEYFV0OHocF6D9DwX8fvbIbDaTazh7t3h/NUfXI4ErmP0i18qX1TedZJksL5ViyP1QjEKyV/Xdor9Zk9rBAeYdQ/2thHtPD7oYM577+4wca7UgIzXC+e/IocQNIE+NltgkO3mzRigqbJuQlQYZAOsd4wXOm9LE4lTjaQ8empgTclp4GsahwGOY/OAV4cDKxxcXG8o10VDwmkQ7YD3jwuRv3f9wqup2J+wCXMArOdT+AmmobeTb1ENCUEcQrHJhz4KXVq8bwWo3apmJH3zKzxyBHY3g4bsQVh/ORxbVgcmh2QsaxS/r1Za1BIf8ezTfRRPjkhAjoJWfs0Tvmh7qlekeG+s++dtEpm3ihKEJhCY6nxHBGBGORpc1m0BzXBxV52uzrYrKxeMgQSWBpXipFYcVe7n28xGV7TJcHi9LYiGcSS6fcqCchmd3yi3IWictY8y4wgGLTblO6asJ9ayKerzHOIuZJRVkBxjEOJ9OyFht3A8vJrh3YrMPwR5h+lGsGTfOUaPlGsp/gnakML8JkvU0nChdvLiMRBBif06sYManSjV1y/oaBs5WYysdDyGLMimWvggkYOwU/R14hwautvDo45WmTWJFHdzqPxAvN2Z+66V6TaRodFticlH62cHVyywblA8lJxbBrq4DnEKzZ/wIjR904jYZOGOEea9u7p7Dh3UF588srxDWcj3nR7//HCvNl10c1EyZ/zPLHPjN9yKDpLabRJRjWisIi/2Z/YntGHzr0RE60KQZBq/fR+l1rDAIPYzd2pHHh7RKPrBMRWWouV3FUqu4ZVDDFXpNMNVFtavQSoqwdA7zILpdoJfGgRjtgsAUYVVv9ScX7hadIUjxKxWzt1Us6fZzCoQ5cnqyoyA+R4Q2KEo4uaP3KYV9x7JxIRCk6rCVWQBr7YBVYlpSyqsNiNwxKldjcdXafq9Gc50su9M7AB4es+4Fj9DTzlGbNmqgnqE60hfXrCZiLXMUmsPwTfTNbRhir1SgHU4HQ3VYjoYY52SEzYB2JlKvp0KSRteew90vSRtAMvUgnjmFct0uR9vsAF0O7ZohkovhalPbSC9E6nlceCuhG16XyeGbJtt45WUdBPk4DajB1FkwGRSZP0GX+HPPACWS1BOrij8e1bCcWDEIs27kTeu7eoilD1acsp2vlMPpvUcGo0fZ+B/CPKNluSedw8gtaeExMKsBqOqbj+p9LQVBiOMu+dk7/3WRU+Yz/8YlG9m21K/wlaZ4FN9GLb8u4d4HkjH0eoenGXjC6cnaSewopApOH2L89T/XSrkWKW0hx+lMaN1sKb+00MgdfpE/abZUs5bSCIIqmbfSxk+Yu9mtgG/ygBdtDIpwpp003qHJMpOy6SGfd4b0WhnSV/4T8UdOq2GOGQykUn6zsvm4c3Vr21KV3CDqP1Lq9nRQMyy2hg9GGA01T0aFTjfvZfLIV3CuiyGWShAoqA6ra5ki2ssyI44nTaP+F/Dg+e3jxueIUtdFmd+QVmsVDI6lV/J9kBJF5uo8stapWhSpDlHHSm0VYZaWFSA8HSwgTYUXt6FKIMv0aqffMgKKw/yuOSxMrIp1OxKNDOJmK1WMFPJfKpaEEd9X5Qy2ReU5bF1ZLCOiE7TER1Lp6CMRx7bNoTki7XW8srhUgUHvcXP8Lsjxrqoibm/GBZ3cik3PMxMoKd3ibjQer5lIqxbZm4TWIU/6yLPtLebGcKTQxtlJu1G1h1Xs9Zd7/XO54hr5lRpF6Eh6HEYo7HmoT00/5yeD5dqcE2Iu6oQGgToa6Ssgyz7JI2WYA1l9K1CCUsqgZuGcXbtsMMw8qoc8ADekr5bopcyBwU2By9Ma5O7RBAtg3Iwo8QunAmppxHbc2pAKSa0aPJTCmlPS+dVL7QGpl6HMoyzMFTqhGFvDngQfuuTbVxuEqDcZtzYlvzwPWesln97LBM/z5Rl5FDrU9TcYyh0YoLpQZNTf27hqqmJjS+QmDySetZDNnQxRrMZIm/v6rqsgd2eRm1+JNGVHvMunHjACSRK3RD2VTDQjLwBQ1XRQoE5c/rx8RnS4Cn7vigkW1kxg3tD6r59H4xbjsHfuGOpuePb79CHFXYnxovHqfaT/jGLqv+Bzzd98R1MvftpeDD8iNPulGrRIFlprlzJnY75WStXV/fHq3sQj0wTCb7FduRTP1XgBjtQZxBdGJV8n+9wJKzBogpqv5PoKNC+ovB4tSrebgT1M3xlKz1wQIbxTivz+95UW+2FQTxQ8QFttpZYau8QeO1Dcs5O2RP+LVFwd5VaUjAVA7Eh/NXhuWkWd+f7qmdXsqNjLtm09ZyagfTJTFBeEfculN23PYeOn1Pr3aCnOunZvnfgof0MRJTA/bdfqyeGGmxr9lNbzZIDEYWP1TQOkT3o59LeasVXj7LpBg6/mjFje0KdutUu6G3IY1q9mtxOZ7z6S/Cex4rUFARXLbaxmev45JP205IwqjzruM3SV4vD6LJBaWrVXaekqHrorNukVh94qVQYtxVjiBV12bN43aTTqwL7odDn0c1MQ63Zj8wA9PRS6CNKF8vzRohRbs83TqLB04JrXyKx8E4xiGWawgq2foQiA1fPpICSylcItrB3iQ8mHkLIyXRXC6jwZj9uVP/B09i6IRaz9l74AAgDkzsMA//Yf7irv7YaKE2BAXHeNTpsDDquSYMyZE/b7S+w5BdpN5FP7IfopStcLNqaGVsz/6w4i2OIG33xhqXAmv4XdppT/ZsPtWwqNHW/Xr3EnSoo1jf3QXFMZ0djazP/tcF5kqpaBsdD3KYSo8g/hyviatH2oL7u/8FpmRIUqjSXIoywL+TB3Ij+DcZrhypRnVPy53kjgM6/jNAl/PBnsMD5EKrLL1YfqC4e+yLb74vR9PYakphIQBr6WgW+HcHaYjS1bjs7kIsy9Hcyhlsfxt/vAhcXRkziB1Mbsus3o5lh1ErO6MQ33dbR02gopAiS7s1tL8YqyJHjs0cm9ZguiYh9Q2MiK646FoFhNdQekmWq1vxX8JK8vx99/8hkEptmmRzlWkSmpaIPE3H+iSAHIUOm+7tTeNkP6OTv8YRo7r0dd6h6aeu7/EGMc6PAZarFLfeQmq0vKIgFCVfdTWhk47YI66O8031lG76Y1LxajztYOGKIKX+PXqrvB2boKEANohmeb4tdq/0uEsXjm1XmHbsSQV7JPepB4Xe6mfEf2ewIGKXmCCEffriHz87Tkd+E0XbmKDlHkHZkv6Fq5d4UMmwZohQnYm8fyE72IXLEw2XhehLj2x/Duhz4sE/uEXPszD6LhQCskWHxZup4nTob0jv1KqaCIiZVH71kESAgN1jfHdLZMCFlx1hj/usfmbIoPvzKz6oqzDNU8kOReh9vXaTjunK5Nq5FpTjrqWWZtmer0g8Ty8PnpUlPs3uEzlzV6u9ggzy+uaPdWZiRDtJOjWI0Sdce1DinmLrOc4QFnRCXn/dWS/H9hwZ8WNOnTfwg6ns56bvzqcgw1wYgYgjNlOrO7mu+mpFxca62TK3Qi12rZnVXYIrvDo6W33ShV2gH18/xToiLK7/ftxuG12lT8VLG0N/EMHcjY3SLaZyzWNGFLYxd6V5NYAwZHrDg57rAT6VlVpvvOfT8TGxjP0mGf0Tgioklk9ohF3OrjWKU86xCr3bM6i9k0x+hNNeqnX25xsM74W23oNHvWjAu0LLF9aywE+fGldaP2pPbwrAyCPrsmVQ0HsVswFwhQ1dH0LYRj7vE2FaTcJ2FGL2GPCL/40yvvbOuWUxdXNNIamdWLqOm7DLXN/xRDmGzyoM0xWTdiyT/c6CgSxDgks3pJA2EQDRNpfcbKSn8TPvq1XHvfTgfprkeG0mB/TlkraoYjqejoMJQ5iAr3BXsuMfvzgs1PyKfe0L+Bfeb0UUPmURXIz5leAiv60sIp9aRSs6mZUskkEbwhAb8KNzRpszYiH1L4KjBowYKXQH0tkPDDF5/17uhnFXtLGwdTnPpcPbquBoYrD4W6+wB6xRkDdzgAXw2ezdaGN8dNtf8mqY39GkM5MQsLi4+9Pe3faGyDabHbpb2y+F/ZpWkcJNQGhvu0ftRZt/CzfVcPRBWbuywxQSkhOV9b2Sqi5ilVWI4CsupKGuus74MaVc7/KUo2ZN4MuJdDZ1Em0xISl7zeCCmqdOI+GEmezeNbXCkGvp82srfr1RxE5SEmbB0+9X/tj8yGbeIbNliO+RS8/+oBlrNzm+8U2Sb0b06/eVW30RZRbXKNSNkAbb3Ui2jD3zJSqbN434LkWoXlkSdbrYhYeBzb/UonoPD3/C0oFlYOVmaaoVm8y9gVtcjPfRvIloqaHkPlkxGA3TQJCN92th06kPo7Fw1MnXlWLQ2DoRvyUEy03jXPZ89qip1C5uzKxDk7XGmTYQByT3HUdmnxam5KLAGFACTKUR0WGr3B7OMMD0rP7gBrLLwIQTNpi8d4Fry6DUKGuh0G/Nw4wUUzkaCyavuWV13LQSdlp2zGdjil6CshnhPzRSG8sbsnNGWlLiOWYhgc+UPe4YAj44jcc0ruCprMDDl3t/Y0+e91oxdVzQejhbIoLrMk7Gne2Ct/1h4d4CLNviRA3jr7xVbNz2M2P+p36W28pijIrNuIIWi70LKdSS/pssbpfS33tWHVL5cKon8k+T7eSqIy1T2C8bZlThDqUgYbFyQlhk6EYw9oCcStnXvVODWf8xaGrU9JnewOq9SZwcC8Rn22JNuo7Hj5ndbVbT7NqFXGXTkVum8jJCflEkHK5iRVrQyPA+8qhgGxe7UhoorSB0jULYue6YPfxJrDR+OawNIHNfGF6JyPbNX30OqdT8Fb6xPZgpHhA6zbsPQzMARoUjlcZUbGv7pz+pPPtuNV8gM/4Ymv0efHv3XhIP30ZvZLRtWYTKSKp1zgKrpuX9ijGKePWNBsZIyTNV+YL/eaP8nlDCdhcev+d7u9PhrdhYp7HLa/y2ImuqEcbaDAMfG+RpaLsuUfXy5UlUIoFMuQzlRjBFnQONZurulogVjLRBIR5OPeOrV0v5SO1JntcPqkCsKtIOOCBLw1gPslILAxuKTBkuL1yUyjybIXwprk/YF1nM1AWGEO0rJzEkKjwcxWErQWabg9P+hPZrQZ8EBZbY6pzReyqJH5MXjIJVzD+Qyvc/URIG7787i79kgwSHCSIULP+SU5UrT8JtO2DNQ/PilE/J81Ssn3nOySmsB1OU/Sr1ze3t+Jtzk/pE2n+9/j40uJEvMFfusem/a12YucaWqO4YkmvvBuHkJYVTJKxw4GAdWoougpGmzndKgww2bSvem78Ip1Gsg3byfqvvglZRqVZXiKWf2BDOVsJZgwr6OOZZfBsDjfOESXrF/cmgGwmGfwmgHMBu6TiNYyN6+/Kaom5fRLnyl0VQbIsruDTvtV4H19If8AUnAhL/2hd5PO9SFIwRa+xmIULOVdVnitJSg8f8VO0QSPHYvBm4xDXG4Kyawx3fbsY5xU2ZDbdT4KVMHOOVbKnCjF8RqEk3AwzobcT3Est07yWLKB2pdtbREfQ3aBLzQ2IEfbeqVrVMgG7TnTMcIyAOqu8VN+ze9ull/1HDqzbGXEpxGjsKmNy9zrT5w+9hcXPSWedUpqbIY/F5qqiQDLF+0SVZn4uiKCYamM2XB1OgMFOwS+YvfcV2EeO8y2Y05NTHpQ8f+IKI8kQMH0eO6G/M5PgnKG6+vph59VlTlx++oXI2Qg7yhI6uE/w5rG3eCzeyg36sKCWZmLdocrkv44yl0F87paxCdr9yZRll/VdHFDmocp9Qph+Uzok1IIu6bxQX/D347fMrRZ1ii+VlJPUh/c1JPBlFja/1pIs2bErshRcMKZJeqTmYV8AwNMiREzAS8cAC6SJsisN2w0Vf7Iv+olx/VdpWEDvVthujtt6C+xcCKDNuHvyteFXZmt7AMIsMKrki3XGnccn6NcYpXX76MVo8e7s6ikTzZMrkqcaDJdJl7L1jV4GBiFBn9R3r9eE5QedaxWu0fyzP5gWvB/iM5pib7SwtwC8oaG+tH0fhv+s1eUrOa0uFE/oU83LUWu/10V5LQo/G5Ccf+KUkH2VrGxYcn7hw2V+jR79aF+W+kpRKAcdg0j3UnApMW/67xL0fL/UWTCw6LPHtPAjRa7am+3iPGeVO4LbhMc9Ppwe4WFb8enoE4KwUTz0SBkzXbR7OPhB/mdFHdHGyBXTqUzGbshDh1nHi93ORSwF5+W7XoHTYiMIkpHN4+Y/GUjfV2rkeE9lu4jnFprwm2VOxaRWuS5DTrgmkM0qCAqtulnYaTtaFjt5S47OR70DWrTDG+MRnuG9buQ2jtx1eNhfi1dh7MpmtPScqRgzJgVUjPySvtmX0G9ojhqjXbkUc+zVJt66HZM0u8w1OOpa6av2/40A1XqruhdCquys5tuq8r00KkbCvIgSgSEvQwRlc+fpOy73KuUgDeWstGl4poo77rr5LL8bf3+BhDJ5WAPb+KxoXtuGBhV5WgyGWHIvqwoe62avUR7Xez4aWUV9gegp0CttcBROaHuUr3O/6Wp+xvbHTfqJg6WszL9g3P7j/45UWQtNV23gdw0OiZ55asToq/Bo+0+xnVJ9Kdg1QS2WLOxCtRqG44Ad4x9aA7neLe6f7KzRTi2Bz+vTAzcLuMOJQKNfK3EgcDpC2JWuQLo/btF/ToAUWlW664fKPreoe4HPYJJiAz3HdaBFG7llGj11ORKrrEsfp/+joADB2XrJGN3o9PkxWAgSHv/HV97HsFzF1zG1C/pFY9DMjBRV1pfDbCVmgF3AskREAfnVZi2zQ5vesPkc8KCBwXrtjqmTbh2ssOk85zZD9gW6dR1zlonRENrNsPWuSXiMobX49rQECtUN85w2QeeNagitZbDNSt0F/311B4cghnQ9rbbFHPMEuHUA9FeRpZquw1IhN/t7ax6Gtunf/kbNGLxFh/8/9DzVQqdxztt2UduhljhLvbQj1N0bhYekK7Ka7xpoVDQ/fUSgldy87b52glN3r2wPAek3xXTpp9yzbreruWAxxhRO0fWS9LNS28KlL8FMUYOiXxFEQjF5GlQFQUDigIrR0VLrY1VcyYoFPjVNyBX2LpknViCrjq2wBf/lRjR9N2/zRlpsDuJvW4VJ/r0FDJmWEiX517w3kiOhka5tDVsqIwh/0qhwTJuD883iqlscR5cap1RcCXFjsh+EORV74pAu9vYPhP22ZFNO0EMr5snUjH2pk0SMBCu8L/ciSqsDse5Tj2N+u11DOQOsg9ydloLWnW5Q1sKJf6H9PJojK0rgezakzGvmMyWXN1Amc76+pbLksNB6CeuYHA5KZy7uL0dLr+FV0O0E3X3h6Fy1NeYRdzQ1xvi/Ci4sVvfFKPxQkn7crv/hgLdSS+g0bX0cOq7jNY8um+WLfcHne6nPVgpDPSDsSo/m3ozmS8zpsZhjYxQX3ZFa4iIR3XsA6E0qoH3sN7REItwo6nlnmQtH/l771IxsiZV7e4OZnQWrQtEOriKQFKgK/gQWa1rtwKFiv1UUDL2EVTyHbYPcZDc9Z28nCZUyHSBoIgHCLSouSCP9m76J+iIexwqp1f49n6LvKIksuhHmG2b/CzGYKYYOobODvpfR8YxKm1TRqPnPHV50rEMycFo/3Bu6l52wIjILZluI8mwzYpsNe60FEHXA56vcZgA5opK1OGCEFB6HzKzkY0zeWxIvkm+qDO/56uGR5bBgPCw2cMPg9NrIBRdj5j7RRbJcTsOM7qWFjpwR+3Ws1bU0xQYIcCjhmuMg4v4Spwth7Lin6ciooK1M9G6gJcJdfXApdqleD/CB/DJAhk5sNl8ZIvbxppwYqlASlA5myvqYKtOelDlANenozrwTPfXPKSOJelTTDMIQNTurZiNlTudheVTpdQcPh+P46l0ejDvLrJ+GITJWUICQ6EWJjEXaw9pRMgoTlp+3e2baDAHgfjOPN/2tb5XcYSQMCyXZNAKABsIDvKlU3PyhWeWcSU5h6qLhgcGs6WmFHsg3qNZPkWcBMGaIcFqZl1qFZwjMRheKqj8ZhnWgP39z+dyKUSj4RjCwcC2PaWO6dEM5PlR1jSCmgLuJhpCo161xy5Oiu2B6+qRCk6xr5klQn7qLxfGuuLW+O1gFqKrwSZR6T93BhKUcKI9meB6CS/FGqr4nZsBxNKfZ7YNVefz6/Xg7iH+krUs1/E6+eDHwfYV+xH381YFxXAMKr2VBHmwA8zD3zjWHG3ejFTPZjjWDVkzAEyDL55x00ymK+vcuJzHqOwwfvqrXQnI0bona7JH8na8lALkwd1jp7P2zK7TQ9wvkswGnWJ5o0blT8Vn7+Kb941l1VuJDDrIveqp9xr1WjI2+/TUV38kKpVgcalh6a1o7RSshTuHiT8OILHipN0Ji5Pj0ZvxmqYSMnCTlwn9lQRkNRSzJdtxeVHH9LD5GkAu+3NmwxCKML0t7yftfFKqJAOtS5NFOhIlSiYElSkLy7robuCzcXALDWgEAqmSTlBu5P8URjj3G8YIwd9IaVXZU2208G25UGh4hcji5hFeEiGYXR0aGNix0cPtjwfqtLDYm5hAXJ3e9bsX7Ea9kEzKET9xWFd7fjTopBlhO6yj7ZoSOSi2Rnd5oVfeiCNgpHPAImNuT+6KmConfuh2wg4bjIxTCqJhAHt+mtBEDbXKAIYoRMHvIp6qnka3G5PD62GO2BeuWFXuz5t6A01X2LRE0G3RhD8PHQJUJqwZHLqZeyAzg8MArqLfFi3x27Npi7fAOqzcxzPhnW7XYYbwL1Zvs7rSaJpdUakStGmvDYi26Rj6Oi50EUvWCc72RShELWDphPSI5fZ3RMHI9ns7oOLMEqNNdag0xO9zLn0MwO1ZIp2HQvrfSVIO4BHp1cU0LnpyrD1ngpn/ODZ6vxOvCaCWMd12fwJKcbX21IWHIX16sQDZdud8ep6xAJhCauAb77/huRr6gGJ2fhrR2iZCq0QmKT7AHcd5Lt0+WCwPCZQnnOroEivW2YdlmliXbsohuBJOn7vTwmZ/l3MH3w7Rh8hmd2/+XXQUfUJGCOfnrdiWCtSQWGD8458emg5I69ZwAuqON2i57kWCsxBez9gS/n0peAmW12aeNRio7rCiWrX1ns5JtVlxrxp49bkgsEk9wBGyAKEnZvgB5BcviFnrjj3FtFW7Y67U172lpENbZbZFXbubSkhmo4UOu1Pp7QmZsh7qqSOWYaweqz6xJ5oVorWz89dtPm/t6xBjRddZRCXE/OEsUZbvbq+p+cYeyd5K7j4yUyx7aOLPGR+tAuQ3aYHEFl7Db2j2EVy+b0sKHop2PyL/Zkk0KIddkZgcnSzXrIn6vkFi1sHlUzCLlksq2cKhlRhWKojKjggb3469bibgViVvMPepeYVJz14i67xL9CPHKHNH7rphpmTfxW74oMPToXE2NdBbIT9psfXizv+ar9lMwkvVcEEfp0RXMfehbVn5mIyzfbnPkM1Ue7riOO6GLbDuM4JB43GLaGIXMr/be2i2lJHzHbRbq9YtXfhkRvmIhnlCpfu5D3RlfPaEjmk/xmR4/L5PfgSc1XnHNPeL21CTFkdL0iGz2ZYz0AFDMkVHhVNdZGDLaauW+cGO1rGJAWLnk8FBRvNI1hO7UOAlz4lTMoI/NxKxBMhakgiFQifWhPtqSgjVDQfsikrENmdNPimEZRg5ss4xiEzzyAjkNnvJ1GhRqxEyE8g/QfCbNeHVUnSqCnpOg9obnUoRWbrVRGEz6rvpCRCHD1DkxemTwoYmK1ZSHF9pXi0XnhrmnsUtqCbEE07ptHEfpth2dyiwjDHjqBkUh3mP+IGvSes0TLXFYh22+jmQyYnR5S4KeoJ7wmi7idF8qS1dJhHdqqvb1g2R6OuRkHVCMqBKcrImcuPuOVFnfSjLF33rSROzqnA0xb40k36jekryuyka41Ir2oA2Jv4alPJ9CyQWPLbTDaOJJkVVQwQ01AouiaAaz2PApkTBMEPovbmLRTVadkAGGrZ8ESnItjebPVttUIzd5oKgfy+dx1GQOdi2Uj8n3a7zsx0IR74G0qYDAH93kxLnjQYtnAfCaomhkKnf1W5qYnKu3LWk3kr5en63fPxNZ1TYbf/rafRxgdVem4ttaZos090+Pf4Ja/ZuZzfGfcHpX790OgNZiU1ttR21wpYnRCKgH7GbAaluDjaLvRBQjc6lWo3HOn6a/VacGTyuxSSd4xfxlg3f/jYFxNqbzEinrNR8VxTQpgWQx++Sr5IEpsHp30b4WDrgphMV29VYORtsrvPfYGL7tAzB06ceWEohAbcCvG7JtKmeRINx5cA6IYB1gww4eH/ub0mLO386nt7XjYWR5NPATSOKrfGm39Vzo7asQmz0N6fWar/WbZbsaMznGPLc84lWj7bVYxRvPZA2W4WqWLQ22LnI81/sq+0Qdxim0nrVQeeE2Z9LGPj5Tj/0Lx1V+qsKT2DL3po0ksbsVcY99fODNFec0D+WRv4sRCyMaloJ/6WSndIg+Upg7DLsH/YS4QiOlCJFknpPHMh7P8wgG/kgxJmk5HQ1Qok5al2n45wRW4T1yvEOF3BWE3UJ0YO0QEdzRPDQ9DGNOq7Dvy5J3+muolu22txAbF3gFim1V3iJ6w8W1e6n7G4G36iREv1KRxxi/ZO3mKjIWdBH/ZL3jbiCMeqpM50mp6f+SwUQ0VFaZ7MBvxL52ioq13FYcW/PcEZhmkcGbR5QJmOsKJFUdjt1Zwt38rVufg2/i6PgTLUcujYjn5Xt7fvU0sQjQwJjz0Hnv8RfXadHFp0S2IfSN1cnLgYMyfPHYy7jHZSD3UAW9A5QxbOAU6RxUAyyqmxVNpFibUbtXibq36CRZOY8xNXWKC2PLJ88q8MiNPHB3iJAH4/oVlrLbhdU2O9sggtXGEFcUNPiqLBKuhb5KO8ezz1TDm8/MKVnlesw2CRz9e2xaswVedLpYUmZCyzTsNkO9v5Pp5pYbycYE+rGd45giQxluvdLKV8lsLjeJdi9HqqTLiF5XDRM+u8vnmAYRfsCcfb08Ep0f/SM/EV0eecWauEtYOhUJLwRirnb1gxK3ZLTaCHhIiUMTI0c33duD0TQ0UK10WD1NgzaFXlOGBIpxoGh0giYIc54wLPCv09o/fROLvqS3EgbAysMiNWgz5/kP3iI3pXiKOPldl1baMoT7eR4qU5XNb+QHsEXux/sFrQah0KKbAXg7ydF/I0GSheDYYDeU5ujGNSi2GNiwWiCTIM6fMgI0D5pFhHXEz2AbBUpTbHQdisXmRA71H0nIzBmvwuMXo5/Eqs+aA96dEbOmKze4xbMvmtKwyE5J1ayFbtQpqcN1V28RHtJh+YtL69S77Flkes8FSkYmcAkqk75zU4hPUBh8RcnjxpKX7mzIuKwJX75q/bAdHtzmPDoMDA9E9+L8T1iuqo6nxAW5ygUIKdbgluvDtmC/BDoHXFJYZQgmV4ZG3fDJlbJ6J1Ei1faYu7QTTY9MpmranKx/DSrtmQCmWKyp+PXFdcy85JODYQwDNciNB3DP9P3Ghi4Ta4eaAKlBd7/SO8coePlGkrIKM1PZq10aoq8pO0W9yvdYpQ2cSmEqJ9RBmfB96MzUaHKMzfum+gfrHpavBCfbZbl68UqJgz2LqzWd/BFr2Fh1OlXpMLi+RoPStPsQfbxDbHALRjSMsnVjWUkuldtAfQsjD2lioMD3lnhTBd3uXhuV0989RDOZwoc0OxeCUFhQeemBdJz2g1ZxQ5Fi7VBgldL/whR76GqvQLC3qd88S3VdbyiPTfrakvi1D6/7+ZQSNtWoLfX+lWrrbRIWEHkQmO3b4MajEZiENs0tRg1GutWKnOrQ5vJvEuHXVvdHoLcxHsw7ho2V942YC/K43U+Ep35mvijjSEdCC4qPO2ip5LtuSQ+goD5shXFI42ikRfYNK09lg9dt3JFlIwMesZXZIhd408HLHRRN0GeRJKH84ZTsjfUAesc18vzX14mS+LVmcw7GEr4U+n0tF1wClm7Q+SROhRWa/vLKYRB+n45vXJSZvH4L1hIzzIpgv/pNowDE3s+258R8WFZVk6XFuRmO5gZ2o4pdrue33agr8ai5MQlk9JqOCyzmpBPhK+VUjHPXxsli4o6ch3FK84Ul/PxYW6/XmD305pbQOo3BwpyoiKIdMNF1GE82MFAENWVMnwChKcTqHX4OAxI5MCdt0GZUgSWE9wu+cbbGaUWgi5m02hCX0QUYNykhfg+PhVVmjSBG6ax4oUSv21X0fUfMcsZcLOWv2/MAN87FenAseh9TxaFtY83z1FIy5sRg9I7ZLZkjnnJBh7eQp9MPh0Zf3dADqcLGIoXyhv3TMoR+FyksrDioPWoQQZaGsyLj3PQpunfK5J17PJ/bohXP3FRXMGFwVUd1piffI7pJg17jmhihr0NOeQppw3op5/uyL4NurklE/wk45HFdShMr6QbOIw6cevGLnKnvc5qkT7hhIIhMqjx/1UNJnUawvTIVJasFkKlBqwpYY/nW+d+RLTJpD4ZF6TTm3ZHEhcQ2gTxDgU6U+V7+WhRjQbAhO79LL37rsJBCRN3/VLkfrI1TViyYrWhbS7z5ff6AqbA2+Gz+stK8w/U+j+JBdx5ukeAq+91gCx2YpJ1SRY5j0b85+XNwGA/y9cb6xcsipeemq1Jvtkax7Y5zT1IhefKrJ3cxnZXlLrf2cklq+zGOHvBDWS/1hLHubjUgZRHpq5vzoGVkCNADuex1xdJDMLC/I2CyYEI0UWetBjE73bddym8JlxXTr5UHtyvFeNvgHs/4fP8s7KqXZc09wuW+0vUIok18okL/WlQl7A2ZqFfL7jNgaOQkViYr86YCfCr/b9b0Oj5UkOsRekChAkIH1CCnSWpK+uuv3kty2pFfaoE4/Cwa1Wohm88AITy6NfukcZH8gp7xpgaXC4CM+/aBl+i1XDj7I8Y09w/awbiL/YKfVoXkI6hPsEbDiLp2OCiDoj1zHwm9SNskVhRTfJXV+RpIriIdu+8rZnnuy72MfBtAVPx6m2daz5RmBII+uqyvjqvjiNPmSoUfMd/Ld72Dxodtwiy6VOW8FRV9GCFndt4RHrzvQylU0V2KQYAAO3pO4ndaJjpCimIMeVikYlwB8vy/sKj8KHVXrTyjCzEjXloJKXoDgfoq1Q44GN5zjEsS7Y56q9lTdZrXWp6r0r4iVb8do+tw4O7KfiILRV/wuk/EOdhbauUQNmQNkDBUQHjW+cHagWalA35grbQdg8JJE+ZcNHw6s2Rt45vursErnOWYmM0VrOXUWyOUI1b7jF7Lr3rbCYXk3F9xoIGEw173FiJDzdsHF5dV0DZzb/nRwJJ2IonlhYZFZ2JgGiB1JREDdwpbP7wfWplBsvoaGXVsNPmTbVbmr8IygXdoroUrYYEiHDWW+pZWkHWIADHnDGYK/MsUjv7RrcPF+gm+KQ9hbWRl02IwXVNSv0xVrNc9HmJ0OCYsszisry85ml8xD2U1ovgR7d4pCNyqzjoJBqFoJPL6OtgUXUyzF9AhQ/RfbuwWFRIrtIJRLlL4lgSdCLgPogdE0HFa9TvIQaiho0Cqqu3aan66bFij54oR42k6h6bOTlj8XjWal5v/fqy4JinanxwDezyxxav7r9yZcSFCUkQ7nSNE1VYoRKYRrSWKaBSVL5cLsc4HDWi7NHB3CDO1QUrnO6z8fVv/zbx8g251XCp2k42idHqx4omaPUXkk4VQQU+/NKGLrfjbHmvG7HVTG+lGn8jENIz9QvNJBJy6NqOQU5L+iHAioVHgqZ23uMEhDOEGCq3VILumh4RvIDNAAyzIhYDpSD/V1MigEag5SUM3ermv6SFxth3l82Yze0XB4G5NGL4oclyp0lokjvdun8qRQMwwa4xCsLT2mNGntsNPisOMhtK4DrJZVLDWfbd9BIxTUxDhnI/p7PPoe1eBv39ozCMSbmQ5ljzSqL/dRjjjgO3MsOa0+eryeZpf2JUOtB4Zd0pGh3VTfXpiWQwrv+ulc8tBR/zCb7S/LwVla9Gx1MJy8lT6RPqWYMNuOmN7JwG1SVqK93nO8davo86Rwu15W3XwF62cJCXsphYjSKKbH7RnTYiNSuu82pW1ReYqpsfBk4w2Dn09QJvu9LASIhM2fSNNjFQXvAjyzR7udFvfMxoeSTXhcMW/TTrp/JFVVYLvjmQ+Dpc/oIh7Ar6PkuLIBpxSqQivALZdWdhW1AHFB3IRXYSHVExAYiQU/EpNqZO5JKR+80euWig9cJr1LjBsLsT4pNLQqsGq+jzGRgOpRWClYB63WZiMVwhllAFCgceWsV9ma+vdRIRWgGNEJz16AexAqj//zNSOWQZ9F8/UsHJ20tQmm7v6eMNeiWNLNTOtD/qKgbPnZYQ1DCZFnNoW+mQIdcU0fxAx3CYJCM8gTymAbj1U6ocqXtcEcN/f8rCohFqocHiu5VaLjetUZQBKRyaR/Z2N1Ia980SSJ7aghy/FBfAW2pBXeeSod3lqpeNc0zHL22ACAP3Bs0KBaq/RF4IC2Seau6FWXethGtqCevmGsx+FdmgEbvrvC/1Ytlp+yvLB9BNQpbofx4xoptKq/V/Axq5BtHOtsaEcXBDBNkorIUdujYHEMOon36r8M5jb+v9OPzrbtfYhQwqv4ntSOyihmx2iEfdphHQi0l+duVTT6XtXCflcSMHm8YnMp4NOdIB29dh0mmE3aFrBleAI0T8NQEZuIVSj75sZDkx4JSU2mO2bkGhgBYUaFAeo1WpU3lKSGVdHOEKit0dC/e1gVP7EuD9fENYomQn0n8DgFRt23znRkuwlDrOXQwUcntn/8+RYz+/4U1tSBvV/26hW5wtBtiPr+lbakKh8EPjsiL+tpl1S9lERyyomiO28Kbou/hpMsWQ059aH3qHlB1cqdNoHSPv4DX38Dp37yrME6yulMstcaiWXQikUCZtoIww7+JjVNU6qtwBf94OtpRc5D2TJBfKFPHhmAeMm9f7l4vwc6Ue86WJHBa9iXcx+2YBHMYvSIa886eI7r98Fc5nKbBnAPa6cUl97HSfLatpBkSMhe0X61au6IXSVUdUcrOl9ylfJnirQLckfBKDmoDH4u3Qq1XdI/6C+45eq+iZJ10LDn9swkSTkYqAVdtxLWst52PvxOdvg6mnGamH/jkMxf3MmerVADn+UHuc7fm/C43UMwLnrcGluqqWZ9d9eYxJ6W3bIYHli77hUPFNL9Bq6s6Hd+MpRpWXowYDEIquLaC6N/Vc8qPXsgtxxN5xPsCxXrNMXmSB5Kl/7bbpKPMtMMM8b0n1P3TfyqcDQJ3DresgnX7st+5yCnWJl/1A5O43FE1VuRi/6RwnD9oWHj7Ish21hvIAvgEfKW3dG2hizlgQe4w440EqTvNOILPk7FsApXk+UNDdh65MHLXKoEBKVyLhjgB3KPExcN79uPTZJdaOovmkO+ESPYo0tiRncTnIDUahFqmWZ4JFNCntmVQTOacpW/JNWD7S/3EFUUZaWGnN17XvaN+EYwOAwpuczqNqVI74HmS+9TVoqpZhfrHI/tDAB2OOGdbITrEaSqQnJYviTghQL/g+xcktsbkCwtGui3AucEpR9oYLfl0F/aVdVd5pwOOUFjO1DGC7uxSsI+JX0Lcnzr1b6ZllPnhzQYNWRedqQAi6n49YXKZ4vZtkX8VbftllehBXZzlQ3B8tBhuj6vdhyIztOlCm3fbyjkWidFvOP5YgAPaqPLXbmEgLRlHuyszlls/49uoBfejShP+HvGCkTbsuCxR/xtdF3HI/sJZ6vYs6Sx8UlJx3yeEondNs1gdJihg5H6eDOQ4e5WaNf+Fk52+MgBneDKKYmhyZCiQ1vNrSWtwHv3hzvllJVjACF2hMFD832Pg8Ot0ycsFXEUAzjuvK3RIZheJOS0aqjWttUx6nmP9sxZB2gr2FPomReMt3wBK1wClhlZNi5QZJK8ijEvsfL5OVIRPowwXK2NRa3yNQg4yR6106Wy3d7j8o32ZZ0KQtuIdb9uMC5uEC+q4tYL4YL+xynwjjOTXwqTIPTMuVl1yBU0LQtVTQ0E64V7vvTRRtPrRDSkoNRMICa7vb2A+cgLtvy2uc5dbDtVoaAPyIzBBvkeULOXEBBW8SymQoDzpemyGtTBxI2WsBnHleFDHbvIppWqnZyYc0FCXB+4OtTj5cv9mmHv+51enKlD/lmX5QqdvMOz6m1GdnaMpgOZebJAk+Bc+kJTBeH/GptsD88tCgWJZaVFW1w1Ut/2JDojXG98FNE/tEum+4XM59m1Fz33bwWLDrOQnijohhdxi0K8DxMDuMjg8Yo+S1tOWAmpZ+uzC0eJrAUzwfL7WIF4+uiQ6rnbGuzwblPG8oVa8wjzYaj041NGrNJ8zmF1PQ3aK6fRePJ19Ov+fkf89pUAjYuwI/FpYsS1FbiUJRTXHhRoNC9MILFB48HbmE1DpE6japUZMu3H8UKmjr/I5omObEWk4WCcbzACo2zZwR3u9IWkjCmSemgi/GEkrl2o5c/qOIxZtd62st6NZWx/RFbRX/AXszDu1a7/sVRKI32JynKbM3GjU8bjFO4WJnAVWLq11aFxZ4I1UYGS5g129ShWMOdWEPSrBtcVX7bKQG6QmXexHpfPIPouMUxujn9v7bHXvU7D10e990uc/gzCtBc9YJatqbmAY7RePaWxzCuNuZnaHOt0UtdEjGWnv/Ba10OefvuYGv5XZzwR6vw+FEeIEW680MZN1xQJ4whanX3oMj953ZkxjUqyIv5Xkf/ztJgaHdXBmgxcZZVbG6egegFh88I4cYuPuZIt2oNFUY8TlmWtU79d7Edy66Cq4a9We9caJY76QI6LmqAQd712Rjc3FnGqgx/lMJFGWiBPvVWqDkjY2sQZEMais1tmDNgwz43FJbzBjrmkjbJ4EMPndsmCRhVO8pg48/4tFMe+RroSI87PW/rdG8fJlJK39mhAzV8T9/4jCBRfzL/0mnTHy/VxQKtVBM3zNXRk+IYNs4TRb00L5uP2ZDFiNSUnpZ1B3pTqBon0Z7moOhvJvab3TN5WNap0rK1V1+f8NPnilrvZ0afpHncabEuyT68rg2l/tAinPbkol1rmhDnawjx0Z1JQQ1fRqUUFf1Rmma0t6jXLZft1lGGGeFwHRSYTG0cW14UkdI2vqfBc9oUq0HQQg3r3BTwPARbUaei+ll6ks1inNGpa5h8NbiBprGIZcoOyNtxlYnsQeQzzXspbkWnBjmaZvPSRMhTQs5Rf5mOKjIODtxAP3mvwpzKG8OAPKzxRKQTnIgWW9cSSbyXfvFOcd3cVoD7H7r+dkwkvZkQiRY4IKo4ZCA7VE9ZxyxVEYhFNdDtO0geJGY2sLpbBf+8Bc/8jXtiZadY0uQB4SZwaEBYQ1M+wxrRJdgL3+3RaCHL0UguaaTC/qTK2lmsKt0BjGc0MVFSRTaXS5eI2Gwlmgnl0dCOEMAv46gAF0qNDQW2rBUBPZLcJ2KFnjRhHDIX+PR9QbbTLCz77LN5BrBlsiuRLTs6TzcTY5X4oxVKDhC2Kz4LbU/wYejKDiJ4he2shqCX1RFCCWsichQw3wuLWRIffIaYNEmLYy2ruEBtSBVELgeGuYTnxxxtaFU/VHqguhBNqgWdvwHcpLs6R55RfxbHjh8h9rQhbqqD3ZBdSZzujGC05VZh4h0eZdoSsVXSYqjyMOHDZkSL2lrTStNRv1n6r2eT6ZUTQ+hRznFVmME2DwFxHfVyJOgkVaBCS0pz0eTJLnUEVsFrIRov0L2p1hQxsWVRge9uGk9I4mf5vP7LglcM7jnCK46OoQr+cIv/VOXSAqXFFli7gUngJnZfKBBbNzOl6L+1Szt1057BjVxUwF5IL9H0MAwRcp6GyzqxMFEghFZWVwl6jwcY/zqRiRuD4FO3JqgC4TfhOgic/tFfp2GLJcaaI2wBoEmfU/5BdaUUf57Qg1JaEvNXIQ8g4vCy4VldU+euWP4alGRcnu+qZWknGqiK08uuqq9Q2eq+E46LPJGiWQGuUnl/z9vE46N5OOjvtENTvG+b70MhnF+xZPMtB4MGhb3TY04Be8jAOheXp3MHS7QugW8FsFrGmzPoi4cXGfmsFwTNLqGCVKxjyfsej9hKAdZt1nT8qeOQc5Oa3WawE6VipCD+0wyN6yymsmcoI4KD9mFcG6JsEOfARk1IiNeILdgXeDI3oEz+9TqErfrF3v9CGS4nbspiLdIfB3KdXXJW0rfbzU5a1XytKq0cmSiWd0WnMgX+NG9mTerNcwb2Y1h/9BO9kaahmFLctf3h2ljQTlxM720IgoNoRiVVo63OuUHZjT06gwJxjuflE+osd0hATQK3b7EqOSm3Y54tszOZO8m9av/r+XJoeAdUAaW1WyZgTgOeLEvIkQp/NkPxhhA6rF7E/jyxqsdaRxVdDG84wnB+v//292L1v6mmk1y80DohDCJlZCMR836O6YpHALWJ2uAbGxdtOx4Ou+dvtzBBT3itfs83mDqufHDs0krqBYQiqPZqi07eE6tXACv2+6hhSa+TmzKw9+1sPiCJGFaLPoRao5YfZVFAdR33baq5PJ6GZP6DOn+oaqF8UWy7uji+TU110elqLqz5mx+AZAj9ezC1CKWBqpzF4efREv4mJF8DhjZ/S6sLhhUtNixYKePFHWbFHZP6b3tELR2QzHU+fCIQQjJX0MSb4iZ3M3UHL1v3REbA3GHmBvDCm33IGpT+CZxbhOsdv30NHrP/i+/L+eYOwyahXyNWylQW7UfEnDDcopiuV4bCLojMRPxRq0rRVUtrYoeUK+T3WorrqtktVhClvPhfjcVTlqeDD51smkf9Q04JLUl4DeIMb5jhfedWQqfEwsNUmxznzBkJ4LQUH9cUEDjbc84Pih4DA1YHeqlFyyp8qg96rU6+m4u0LehOB1MWxSWv2ZmesXiB7aAbZpMJupuTY1MyJRo+tSzwq8LRqX4P9mY85wTXc3L29PRQgsvE1k1eEaB4vcVNl51tcYh0fBi6nmVIC3dD0mN+syY3L2r2LaxeWl2y0XM8DKSlc+S0IW5Q3Y5VqojlY9SjXWJSVmFN6U2IA3qMpQ2yjN5G0bKTzZWS0/9Ac1xGy8tlXpMHhbJdE2dA9TmLK4wjbXyGKqfy9glnof4/lJdVMMvKJFTVX/n1TFS5ODuNRemrcNoPpMyzXVvTpDHLp1tX+aNKEwNesz5X8kqAtXnQsu5YsPb2uotzuyht5tu9gGhWY/3BO4hdn3tK3GaE3XlrN9ciF4EXjRj/PyZSaDd1J15pzWHvI9dNNzaa8vJyn+5OmR0ZVJLGrj5pEbU0Wq4knDwCQ+EXiqEhb9ZTsL5aDLaYs42qgum1UeMxLHbhSFsH/necP3jgToizxpY4f3hOzrY2bNKzftsW0JEnnXm1Zli6xQv2Vba8NRC7vIr+CNjGQXTaZqspBEIluqZv8+8xmOLO4o6tsoeydfMJtIOFxdoH4R23wCbtUpe2hLZPQWK02okAm2BnDBKq32RzGx5Q0O8IRrS2JxKWJjOYm45PW8JRQClUDdwRVTsutvEgbmLtCE7pjM9kE1B+3vI8rC2H9sc7dUsY7VvynJUdGy/U3cZJJJhL5timVdfiGbOGKha72UK2vAeDZH5ifcSWiKWg08YWOlc7f5NPGpM83805OqpQt2nhw3HQOrfGaO1aVkGpN5ExVJhIF1lqLYGtMbpOy7H0bHjFxXY4NXEtd7yPRTQOdLM+FbiF5pnVRr3wnFBA+oaCHKoRT/IblprNLnhI5bjDHUrCshdfQfiElHV2N7k7u08OYr8Kbc1dtV3M+fLdhhbtpjZtS4+2cle8J3yPNJ7nHgG2brovcWtN2eXQ3o9qbXTNvsXoFiblLJ7V+Q+/SL9gmFd+uvq+RY5bTXk42O1tncl85kFyW8LLb0gZ8EpQHPGWy08kNTwx/aIEFmJKbJyfki5LgihDU83ZBPpjYRBbHXUa8L3HmYJFq6w1C6DP9X5p07Xq/RxmNvBnM8Y2RCgyl5KchsHtctFK2qYchQa2tRGy4eG7It4mWV/aKyEcdVFBCOS45esloceMFki59wXrm4BGZTZJhm9CwaCm+BMQ916KTFvbsdszhVaYEPq6h4p9ojqr0bfz0wfSKBIJsKFw4fV/QGZblz7U6KoEK3DtOxJCyN4sYjcfP8j/JpVT4zDwnxblncrqMM4Yazd7bhg3Nmsoc8YaSl85LB7Fd0vhaXW8HLg/0EXVCarMVxKq+618RXGZxmE0EXykq1gq/W6Bhucp8gyAaE7uKai5j7XV0VmpXxJ6nXY0xGrGZbUN8lEcVjqKmSxCmg0W84r8BKLvzC/zZuQXE81RABikhYnAfz5mLpz2p8ybMi3pRlc7smZ/6MWM40JrcaVJnDLjoRPlnZinxZRGdenhMZAi0YW7AJe0aVczo66zVU+hSUEv9J+bsfX+WgYgcefuR/BaTeTab/nkcjr0unWahUHfWbe9YWndBwvKam6ROASbBxvwUB15bq5SfL9lUSdWpIvwRFvWO/wrKzbVU12sYiXW60ZQqFUetKOS/glEEH1IwBro87wwygzsS512CvjM12Ip4spKD4XZXlU4oimwd5s/ouOPqJRlCuImYbGDjK6VO2J2hwaLgMdGaOklAKZqGoflVn1FsxnM/iKbuGtbi/D0Vmfe/D+uA/EEWWcbL2gwk8+9BAEgoPPS9t9mrzwYYr3/a7Y8d2EbA55xw/q+CAYdPUDF1F20QF8vg7Vb24U4K7GK2+KJLEkYvtb5ksQBUcnmwVd8FUmLI2PeGDPA2FetJyZcBkcot0CSK5bdc/bSCdVycQjNes56QFuxv9750FqSDyluRKol9lj/15hZpYem0nJE9raKVITXg5feoK49SRc3b9HNqlayg3MnSju08XAtdUB449yaxqY5NyCvaakyNE1n2aLtudHHGs1MuQ+j0F9r3MkRK6S+QG3Rd3XQeMYgteBHcUbyyjfC9p7m+FKJiA1Y+7n+SBiDfHrR8laGtVIr/p+QwL6bE/f9fA2IOHd0BgXU1GMvj12qqnQQbejwK5vC81DgzawEV9iUjHS+XSrxrT4XDfVbF9fRo2cajdMCaqA90JOBxjiWj5Ip6wdXcpMutyUjQBvtPf606nbj/3vm/TOrO99DF7OT3ssQ3iVwq/gXXQykk3whfq++eRIMq5+BDItYHYDXorVh9tXZoIJmH+hR8j2TPPCH6bmggc5nV/a1yp+KieO7xDxiVPlLVXbAlYFmDv9/tdL8oJiX0y/FjOx/UEzK7Q9G8qVhIu8bXsqqwYR8bzBD3hbMTXYTw+TkLcWbEz56uGiE374u6XXhS7x4sfs/RbPCW++/TablNNdTj3x1Uf5+vx8c3KAm//uuTN/xuOm1j2b58Y+O58J2hrnw35Md0NOzvMJsRWhyIYbNHiEGfj9xQ+feSragbg8PwxihWAoJ/17Kf/1V3GPGJ14+vbvZO5HsqohTkPmTS3XHaCUP1F3nIOFGqhOhkUatTS0ZaX9439tVcD2uEDNWRSO6Za+KTveo7b0a5X+CjG4i1+Ef/5MYap74AS82v+zZHLF+YMzzEGOvl9Ze5mCi4LLT4WJYq8+SVpHqBWV3l8lkTarjl6nj05rAQWx4qHOB5StqNzRd+cYFijfbLqkDs8ljlvLj0ZnwAk+eutvLIDpw2PGHM9dPhgA5Tie9bzZIq7QwH08aVpBxfMdoSn3LA3yWgTryK7Av+Yvd9/EpjYKJyWFVmsyTKo619NNH+Flay/JCKyvcZRnyJjWjHPQTxJX1LnG076uHTckn+Sl1WLvNO+ErBSJSgMeiavmGS8WMoU89sPrGoJgkMZ/NCA8mauoJPwP1TNz1IJ70hnBlpGsKXJCK39NMwpNVBmkory2KTzI+qs41XzmDZuZiP+F85pkdvtpO9BTitDxCVwTHKy0d6mOWBOVLlG9cBQqBY4aaidG2lJZ+ZSVzsWJftefzLd46sAtuueQsO5dWcst2kT2Knj2WKMJwewPLcJb0Pdt5i8J6k6UP7jISjatrBq3HwFvLQ1kcqfzRk8i86jsTQoTWcONQWgy2gy02l77g6mQPbOFlnnkxKOuTJTdLEPJEhqD6s5ouuYOtbYhdxr5x/Ea4zrMdGNemZrUdMhKxOxxuwmBS0ba8DdEA8s340QbVXg6KFKs4mrMHIBFqrwZg8hz2/AKa7aE9s2ayq8obriRPU9ban7vBcE8setoM9FeImeQQKNWMlSzP5zwcYRlvjMDD1xEwNPXJWRPZf1IQToCG1/NwyuVgFZeDbTVdo+LQlJnOzmIjqfamE2n9ePXMbJyFvEWEIWTnoo5WLZu676SmGIJKYSTHqgtcJHbUH4UvaRU3aNUsHF7apFXXR/0eJAnEfaEABMjBC8wpZbWQJ8QuItTjPCaUTE9BEc96/Pvt99K3v2WT1uiuCdVy+q8iBQU4ja7VdJ1LKCWvtPN6cSsu2egRlxixzGxj3vIx7+cxPakVopdT823t+e1p23dPVfJM49YVWWdptRwBOGUWI09ugCJUKL14qTU7kisVQZHsPH9mNalIHDybd1lRTCUQlQkmBFXYHOx1M0NoKdVF1llGETfl85mfl5sbWod9TB9I5s+PCJiP/w8D0cTLW6TQgNAer4u6s1VOBXi2NyBMtyDqNwxp3HsGdSV5j0MKnO9Pl14MpsKOrkDkGWRT+pUUXmPBoypOsfwRW5xPOypi+V+p3G8qzFSH3FBBk4YFVgZkEvFnBTUP8bRoFgV3mxTncFhWx48ol4cDonVlfb93u50RJ94NqZ88l1Z5wuLyoo5l3sRTtvpy3GEmLLoQhzYiVyDF2NRs8qfdKlSLVfJSeUs4GNM9BE2xDRtLNXsA+EkB7k2GQ/DqPi7VbKy5sGl7PmEDw1pFnJdPPJjXHB55WNRMrQ58+xPOkzTumgFpz/tf5/xL93qOvkSRXf4Bnz8sX2tSjUtVYESfdnx0dni3Aqy78pOxzEm/+/NR7aTVqmxfJwbwbNzhPaC0Y7AfM5WTjmy0O2Ugw3hAVbZ8DiGKyDL3fXWsnUkfbITPvak7pRmBD7K2GVVNr9uWnaubzJtcyfpOC90skiuJ5VaH3APaEdBFV2OGJW98j0BNmzbKyNa6IhqEfZnze4v84d+VxdD+YrgM9X+IaCv2ezqYMGNksQ6MVR4oX6J8C9WptQ7UBH29M6g/UWYvDfEKT1YrN4NmnfDMImiUJ5fnhNjfWccvawD7XUAKrg9rsD3TDfKWp4bpMEwz9IaJlys51fmgEDa74kRUCZFHNQFh7xV8J8tgO0AMrpnxdVEVaUWpp3iYD4tV6b9XYP+MeM+lP5WgKjWmjhXRHVJRf5aJYVNH48dgqWTgPeo/RXg7gKUN+riYHGnKCLj3rI74j3YdXcpopr6LwTeqgvSxwofOQiXcUyI+DH5H1AdR0HypYu9Gpv031bEGUNlKaet/e5c0QYTkaWeFOJtkGvseC/x/04qEOfimajkXnE2s6mho9lFdZcvtxdau0jW7w7s85lNc6zf8ldagqLFaXMvmSsiGWxNCKkpkr6cnL/zqX1/VI8SsY+vjSxoDQkNEjGfsgxUVlYg3ED071AlI4sNS+mOtqRyoDFg5tC7U7a+/hpmg1xsbEay6CraEeFSScg1xiFHsguNqgGyXOF51h+/pXUegVuM6VTWEef6VKNm+90ONv0RfzGuv6Evp+5LIW+kmmw0raFMzWFbcnNOZyruveGM5WF4QVmSKi93463B3So8BmtbToSUPu7kxxU3GtDkoDANA9/5qr3qXNfnp0QEOApgY+nG4uYJmp2+BJ1sjANQNkPGFd1jVdcDVJqcumC3MEdcAN/QWdNunP3mDPmtHSIB6a8OgmL36OEgAMGKPvlhMirp/EYp3NXVZzXKYNs/pjz/gaKRaYA0DTPcMVH8Mr6AwoBPaPY7MqUflxDPt6F/hNnDnTdTV5/c1T5yjJ5vqdpOyPlgl98wf4YdZai6hUssDkQ0oA5G/zv6yj5QMn1fTKbaO0yzXz+FRhO8oPza2CiQsNVrQueE6PlWVaXMsTxrbP9GZMhT6rnqE7u5QJO6cKud8dL5D3C+rHn49CFO9gsnxCOo3vKKsu9FeF/88KljJakepXExNgJ6xxUeBEGohEv8Fvfsa+i+N3kRH8zuMHKu7UirWlHSw9gizd1XvPYosn1GZl3j98qyRmX5y1knVcQNPdpz8dOkr1gYvUn+d8IvlbC6knv0LdgNXh4ZRGNhhrszvcgnkELnIwfHxRAx0H7MLEQUdt/2KVwyMIp4c3n1reUmPiGikujb6MSvt+ZYJnfIoBYXIHREcygNQErtoxm6Vqc4WSRQ3uE09B7JhI+FdDU1US4Np7vv+XVOw2XKymuw9Dyg2c1OSPAZejSvO5E2qzt6iPM96rALOzFNJXiTG6CZJ+dZUnU1gdjEnliWEjRmBi5l6kC2iLUm0onY3haBbajFRGRwSeFZzLyeZHtYE8btbwslJI2aDi7ye5CXTK0mik6jr21OKCHZRR9vqQgwAEC4/cWTzoiY/CBocK6wRajlP9OyGE4NjVzP2GBcTIg+OEu4NOxhToUexYcMpWEwJfhpsc+XhrE7fDk5MjqocfrFjl5QF2alMa6YpvsTOA2+VG8gvMYjbXOThSrDupHg/13RC0TONU4i9EosL6jGyjml0W86ifgVjN52+Jga8grCd0wgE6AhIBJ52ulRYFuOyiXQxjJifhJOZPyspIfWkd1ePxI3uTBVVbK77/4ym3m0yQjI5b5b9zTnnRCkqp3oDnikolyRcVtjriVcp0IdQGHG/9Rg35Awb/IJLl+xYvikhEx3MLbtoWDhDeL1DxLHewsOkeHMa1Y1Dm18yBlk3fdXbN0FrrtlfvypKtkv/D8dVeaVTZ2mbVSppDzXIOHJzrdHtFRiviao3pRtVRgH5Bg3/6SZ1KZ/6hBvwYqhI31whoSEWa/LhNQRtyyV1Vub3DFK8ofhHlFN6V8vde5+ybuCPOeZzNwkPOrZvoa/W77ueSfXpHrI+HRvG3/W/xoO/2CGeZ7WO/tQaglTTDqXuagQdQrRvbFFOSPSvvMYm9NvU4LnZHmkJQ2zRBB9z5OvCfqy5MvFMT+mFVt1V4881yqgjBkTnMviYPRKo7w3+4PUNOI7KGyd0MlQjcnrtHPq6xihTjpLJu0YWw9uDn9tDfuQNKRK0PRRIIiYp1RKn41GadumkFM1Mx++dQ2liLCQDvg3YtT2WXtCrhqUijGpNpTMOSewegggdrVOHQ42aI2HN7p4QGlIP+D58UVU/8dek7NI31AomdXLVEwnzjL0ePhKqutMaKVMDY+Wg/ZGn45qOGcn/cmXlL7Us9G5r0qosFmirT+nYXj6vzh4osY6vON7XPuastbN5i/2fWuFPuarjyFBm2/EYVgr8mt4/pGXztbj+vlUHhubTPqkTPpbC+p0qLUxmJnFqhpHipIsKgjse7wr2VT2TJrVH4Nnfgx/qenYLXpXJ5HUAnA8GPPo6Puz5k1A9LehR5CqGvs6ZaoZapv2gnjuSRW+zwFh/RZKzsqA+W7ifNvM1Xf8IVtjOzHuX+OZ5BAsxB+bhyLpWPCxQNmekqbFvG+uD3RmiES2edc5pWjX8oySbVMM382gDRBA7q6D4H8u8/J2inJ0XE///7sXJNd3EFlcBH3jnwokF7gUX7C5dUBFv5eo48A9hSFLdaW02Ox+pXYYGrsJBeyYU2k0hE9A4CM2iUfRKKnIIYKVeieTzfMhSPVDxCXuNRsCKfzjDvX0w7hBjH41JCdxJfH89cs08g//qmODED/WML6qg5DsjxQmWSPzykfOLUxf/3azMxsbJCbX0HOeF6cVrzpVFHDdqqwCdqlZbUYIGCJfwBGVv4dX9EZ3C7UMwATU+Ltf3+lx9bgJAZgCwnawEN/p2QyTQJgnudlRsNz6Mf7jd4ps0vfEoWxCnYJFgBw1ketV2YLkmt+A0kqrs5u9deHfONrmnDLfOWeitIoyLU/3infZg1+LjUl0f6ui9l4DQPcHOmEl55SMytDckMOTTM8lvGIErG4Ve/W1Pym3mTm/HlWJToUcYCK9/q6TI6T6Xp3HfUXn69gwNtg+LU5S/eolOwT9VDJ9LO9D0GyQ8oQJFv7PxntmuwBLjpBs11CmrOiOXKpk9DHbyDsulHyHVukdCOD0BLHU8xoWngYBbrkeA1Zz9Zmd2IOEWKkMBix5jJNbFx2B1bOJUe351d9foWu8kXPvUwSzyz4uL4Exa2AD+k+K6g/H5vsdMpUd0f9vIof+kJwOhUx1p9n/hi9DtrXSeWiczLXBo+fhmm1IVA2KnblR4S1YNA1+f7OQa4h16ka0Z/62GAAHUGjyoawqzKiKT78zt3g4c1VlWmxi/wE/GnkGq7rxPAK3BWhUo1x89lpdrgTWv4OUusnz/IsV+7vx8MgKrlMuHKXBZw0OJP7vwNmVYgTs0txYIXp4a7ELT2N8aFO2YVhPbP7FyUJCR51RNThmBbOGLY0X4qjmJ1JX2OhqoACwksV6cc5Z47XwXxX4ZC15kNcnqaEUA8FVLkCirSl1mapdHskbIju0vh4tTY6wLO8r8xPei7m74fbGnZf2uFAL0wHq2M9r7uEraSfsOkeCzP4oHUs3OnMIABKUPMMqEPonacbjAicMl9IeHNOGxoVpR7z9bbujbD6bW+x88/EGxocFhGx6rsbSXVrVWW+IVyItZ4vTf2M4+KvPijZkVO6bRi6CE5C8PbVgIiwDNsNZ7MyfzXNTgNHN30zOuuA40wxacZaJEfqD3w9zd0Z4NwyIyXiu0nu3/5LY4iH3zclP9og785BP9hB0BPU8OzGm1BS0P4/WMcCuej2WcYNEjZmLS1zQUki6iUKpB5P6A9ic917vxJOyWZzgaSqwPw9vXxTkg2sFSXJtQI2xTcFRGLskj0zQh4Q23FK9CySgtBeHqHB93D+lkeJ8/SQxvnfUIrYdmtgLtNrNVGTdW+U5Mefd3xqBO7yEu8zk6SCgdR4HEAfaB5LybUNRZ9eijudtIMcL8OX5HmeT1LTAaDpFD8eArgmsu8f5dczH8w6sX8YBeaQgD0A79gdT72vzX7zH00pHzoQSv9d+4I+LFsCFfF7pc3aCqg7mZP/VzvLyuVV0kFa4jksRZ5M/Hiw+Dl+fACDczOjGLSU/cCH0B4/A8ywr8+Kyd+SE6X1lx0maZyes2gEN5oSWD4bcj8oDVeygTaoVg0b94QwUnydOaRai6hi39jc45MUKGpoJCreJVDW4n4udlHPHD8uBelmF7bu03V7NRG07U9o+8LbrXyJv2Xip8UPHrGXgvExRNaWk3K8c6L3AxmBzsSAIKv6wkL4K65K9T5xWn4+65bYCE5ltA1VFZmAyAnqAbngPAxxTmhYcO5xPY/xYN6SX7PmW1WjHz+wbRejU1hqE7b2QmPWkHJT29ADByCfQnhPRqaLq1v2jD/TsuNssiTsLwoxC7znypcXJuclkndt5PJ+Voy5wKkjMIG4s8Ll5mHbnrDCGWWj5sxqbUXgAc0aZuEVVUs62rDj16spdq5Qz2/nDquZWVK82wpOUZ9uaZLPeaHTaJ0VTGr3AAOxuSqqnME7AUvgcRUzK2HiRuivclsLsp90xNnJfRnCszh5zHJ4QMgGZJqux2Y7a7cXFnP6NIMbR2vAXC7KLKOCd9VrNmVDJfJ795AUYZ8NQU2+NR4QpaPfg/LL325upGvTN1UnHsxDv3drtVBEv/kJmnhrxznn8DG0ubH/tdNYYE0UgoPLqd6v4EmltRvP5Y2apxX3LZJBD+abQ4CkGYwbl36WOOlcoX0sbkvYRkiC4Z6oK6IzMAZn8ocmXfLL5tSu6SUMrvpJxJW1yrKpDtq2mtuhF+xAylge3qplaIZO+Sacfa1GbbTDF4zH7WXeFYKs0Rg2gazcMlM4klgfcZw6p6CMZuVWnVlmHGmUHJcus834SlUIHV90BvV5CX7iCz+cq4E2cWxSO4O6TK8BRsPqzExVbZSCnHXZZKM1a5cU5z4UcJMW0uFbR06igziUgKIMTccxH0mRtzGtHrkuqOswyc0hUlKx/gbCDhY0/InwapfPnlrf+2yFGksJuy0or8qQwJhiltWOemvMbXHJbOQfmRSiChXNXo+xZ7TUDHzYT5jaWAfOBsNDI1bWczFj8rtNmHyuMzebDOaFsNu96QgejU3e+TLOJVdicI/sUGG83eT45Y88eA2+UtP2dgssOapAlZf6325MTtCNkTdQPCwMaNiZs2BVTP8nCF5vn6zgbl0vphcC/MxonJmM1zsBR2YMS5ms35jy4y7jF72C56nn0RUQbURS9Jz2j4Wnrqb0xNPfpEC0EyLW1XyozQGOl6T2bs4hcwbJkJrTud8LHtuj+y75BD2wqEBIJdjR2m7Gw7QSgA9RY+LHYqkWzyVNeCJrs+26y2EcsYC2AnSlRA6+Oi/oSBIaRpc/5pfu8IXpIa9uQFVpmNYpg/MQMQqLEHQpY/4hcNtxOvepEAmd+i7NdlQKL79cWYhuFNEcV3YE3ZU8TYKuVllDjjWCqU3T5sBfIVAAHxDuYDHYqUpV0KyfDxadFryEhD5k5rsFbRh9fLnaK+BLxWLKZXfpOcmO92dwR1lai9fv0+Ejpp7cH3YfTkm871Q4B+cZVBh+CB94Xx4g3nbOWJK25lzgSUeDv7EPBEkkBAH7fcJWs9WhwrY0eAm38nFtiYf4q4WuXC+k6Dq3zqFJA1JXELs6MFhg43Tg5jnHxXn/XUL8okL46hJxkerYLjfJ87zAiTGoRBLmNaSwyfTEgWlpH0XJSGWAJpe332BRMGMGWeko2Zv7RkdjG9dVvJdTQdRDddgxCzKIXDvMfJ6pjtYVkNY1t6kbyxOqsIdx+4VpKdAqhXFy+6/xpALC+lfE+QwlUGiGKnlaiH1ZtY8jykFeqBdQsgLxrWrfZRQP5dIezgX6yRkhoZff+ieMSqGpCp/liLeao5FNzpNnfiSLSAMu2X0C1qxv6HqWz20DH7GGfHRbYhaFEcVxDDvYWmf9k7UDvev6QazIS92NIkATnikzNnzqyqGp8U6zgNIvS81TTNn4+0BOrnp2VEUs9Qigoukw97b9sSoiRnrIDLarft1p3ogOQxMi1i9jzdomc/j3LRE9YV1NgbFcgyF+r3vfb1TkEFocNEdx8+uZjai5E+XHzLQShm20XUu5prdf6nouEFSRjn62Uc67ke7a+fh6I3yrwbpooaLazv5aS5KR3TbtHZrJwlSMXJGmLwdGL5M/ChrlzCu+b6jjP8HgTCX+6wS91Qxp1VGou9CQefAnA2VqpPyv59CEtJUckgePD/4uDFlIuck3Nrc0O2+PSQSA9PCneIyVKzbsj6ZebU8u7dv0hE3PsVOfPogIGTOVrSRAX8+9hA7Ag7MSb7G1EnL0sP0r09VHk9/TklE2Bz2it94I9mg5phAXGXOSjBH+8Yvobda2hLZXF5xYfzbSDs9Ca4T0+p9EBc3r1Abpfl1RmmfCKG5oQ/z6WLmygBz+8zKvS5IhKdbFdb0+qELa58g8qLrjvuLzvTkM10E1sdJiQHRl5647RaKE9w1hXTplJNCwc0U5N6KVSG8xDhH4mg46n/8E/Yjx7Fj0f9ST+seZwCx31mldPrCfans2gIyINhAcMmz91iAnAxr3CdVN25KY+0nRV0B2HC09aT/jqXibGVQtwlU7n5OAorZqLiTN48/pnpVp3/QIi7aLWk+ZEtFkWbSel7x+A4k0hdvxrXBEer1v1cH3dtJzAujNZvGw6lhy1Y8xF5GbjYbwPYziTMi0QjyfIXDCrYBNO3Aj5I5sNkeCO2FkXcmATlqL4RvhiZpKV5II3MbQvRUWKkWo/WEl6b4fNdw3yfh9X4zUgjKXuRa6FGnfwUL0N2empKG6Orv+5Gjuccu9V0l3d9Cec/COTkc7Kt5Bwbclh/sDJtGdJ9gX0c39Ldut2jWA03L1JV9IwSaQx8CSmWKln3ngCW14kTXuCJxmZ9tEDdKty3yCLfIXE6NB1B+ym3iV8dG5rACf5gkO0MfgVKIjWQBug0xGSNeyrOLEHSVruVp2V+NLxKynRmocG4Kg6rE5M447YWb4JVKOpWSj6opCxqCQ0luHmqRNonCzDZCnRVh31lbdVVf3xDOYURPrE/U9MjCGaiZMr6MjxYu9bn1/GfuKaq+SL273iWxzqGxDgr0xcO33ARD2GD0YKc+b197aIcJPRrk2vQvNiEbJYPMFORQurR7ClTCZrT2l/0j3KIMtmfrjWb+1jMPMl2R8M/ILnpmhTSBr49VsRWVIIn8l82h5jiKQW01ZIpkzEqe7zE5C3oa0pRGIOwW31dgqpeIBrwjWa6wIeq3fU2jLZu9ZI2JfEsamNl3azuL5KVKELN6pV4ti7mVbZeSckXvaHX26qoDZaRM5WCHQEQ+k/wogAW0r5PzyqAXcJMLf5LbMJz87uYfIXcTFTpNzNGbf19RuFn4Cm9z/Vt8oi5hnh+pfG0Pu8dXkhW58sr7QpF4V5iJzy07h9P3i/lpbHWT9j9gIlWHgAaUOQDpdm830vUTRD2eOiUpphSitI1zP5Fi2sIRYnuuHNL6GnUIqbRlSKlPEWS5zzHCqmeqyEuW78TO38AwNMj2GnPFpqe7csRVY+H8+AG+jBhN4f256WcOdCCM4dmru1bxEBk3ydsuk15bbjqplut0+16YEN/YCj+iwkpHx+jHiMapQ6kW2unSIGtDBdDm6vJ7BaZApWhoiukkSXGgrjtbbqhjOBnKywGz/aZiIZQ4BIr8NfabD4wAbrEIPlAYJAi/q26vHQIZM5zCS40YeRZllhLcNkMp/lz5Hl/XePAoOKeb+sjq6GuVuVkgZjg1dd4uI6t6c5dKXO/oD1jF7n7ohRwI6LgzbtRjQx85U0Bc3cPuczXhpqSiN4YgEaRYOl/Mdvo7vX+TEAXxB80QhBTz6Bgc216ha6OTIBJf1GrgZ9KwGFybZSmgqEiOOr0Ep+UMeE2r2yCScB8rATv9oDzgFwKlTL4kIR0oFOYzdPXDqK94TGA6BdZZrgR7UD1LN3NvKDGGsK4OV/sJy7WY0s3+una2b1x+N6EZJ6Da3aOazS78ARJ1nCBxJNoZTy6S1A5z1QeRPlsdmhOgDu01y2KDCeF/jitjo+/Ktu9y/R1ziJfbLv79CHV+3gW+XExST0tXVM3saNfsHsvTzaZqaeBZHCY1zIpxWB6QHaItNyp00q3cY4bQqD2YNiyagyoaEY5A+Do587hvl39i8MmzTgvN1Cx04Yv12dTqYyXY4gNlFgNR306ojFXm2FOY7dRClpobpeZnJQzDOMevD/WopttNQPAadasqOJpPuS/2LDpuV6wWSzA4Urx1lgwhD/8pbWqmMHy/Bg+cxQjl5eQ9hyWmmQ3t6hXwLerYL86BgmRz0SYiMXcIFmoqPzMb1+dBXimW84f1VdF3J/azvqo+iu7/n9a44P0sVvQZOmTEeoLO4YT2M/qSD+aRjb7PHYApXFDwIJowuBRWjVPDxy7wKHcoL967f3WH59jt7B3pNT2bUvKP7xFyGMZwVi6/NGooRqmABQiFc18LQosp8CJWLmc3OAquMTPHeZAC9/GoVMzmqgudPGLCb6CIGXPWAw3dyo4jvEnk7zmC00luJpxx8/Z1hhzKhePeEgIFzbEovW2JnfuYY1oHDktQo4tdjjGd5i1A6ePlg/f8/KKMs9hauLcHeerpYavt19cU58Od6veRAwtBoe5Rz8DiHPNnsZFrlYbGLO7swSI2yP0nSV//Npis3n43zWm70jn/KG8NRHBzaiyABsGpLi8po8zwmIvMQssavcSpK7hk3BqGCcJ6ZsbBIC2cFfDv8qfikq/eL4ji6Fr8FrbK5toNeWI0z2vo//KRETlEBRG5OvLU6Yy9LWmb+kPBpgmq9wqaNXdIEXTOyhSdU/mYFWgkrJHj2ZzZus7q+zEBHIq6SQWtMjUqadKOwxkq1BLzV/a9VeaRUKTTOxSo1hLcUpyFI1CUooS/Z3LgPW32Q9Jrj2V0iYx50TG6w4jteG1Cy9KfJMepc2gpWPp7DN50XUzwoXwmobjYz5RhkTPAkJStOqlnKA+zgEjNgTUfIJenyj3YM5H1jrQej/q9dzuHXYRpwA+suBi/WS+N2fM6QTz7lT7gPKbH2TZ1ajX6UY2mgNoEMNmB6BYinFEN8M2aIxeIHbw3kEXZA1DEGnHnCZFA8gyJChvRaEjmJPvbNiQoUBHssYNbrw2wpHkFTsI9sTcEptE3BjN6k3SSwMe8aw3wYFcvOnQ3V+5tu4QVjR1lvdAiE6uFtNqkiocF70kipnKVNt+YUeMJqoRn1H31BIeHHwfXYhe1pjTmuO3Fj0Lo5tYO4SES7S6Bk7P6QVuvYMOQNpd96Fvihyn2rcA1GxV9HLdOY2j5xhetcfN/fjrd9hhjdeKB3emjZhj7dDZwrb3wmUM4CqtNhTuAAAq6I4QxgICbjybnMeMxR0PpDsDGC9gfbBGKLzsz3ETPv/CMIKmPYQE2PqzHLt6ax3zGwIOUw8UjR4adWs/wyx9aTnxdU4c9wgJ/CgAmM14ht/NpquDC8dZ6yQEsiSFrDgLSuhfqcvTCmKdQFWnZaqGd8/S+LkFW/0Z/iubr0JgD1u2Qa/5qAK2ztssClwQW3gPnxmLLNa60p+Cto+3o6JATJDhdO2o07IZAS0kahRGdZfHaO2HPnCXtptAw3CraK3Z5/pR+JKtQsCMevhMFjzkYIkD7wsDK6qnNXkSa8B1/69LZxyNThI03v9UohESoKrYH1D6FU3doYVWdZlp6Nx7ZrgRAu2e3JusH9GA1OtDs+BksjM0DSwwVNRZ4R7bspnU0So5y3IyoZLM+kg9uRMauS1tqD2A1E3w3PsijyItG3fIOcv6vMjYt7Jb0HwKM/rVWfoIG0Fcjbc40W7RbU2o+jrIF9KW+xrRLemqErzVjnTQwTlNcAP1NT0m5He1FqPrMrAHA9exsKTv0K+oRjX2BT6Jdl8jbHHcrNRX9z5CrKAxmU3b+stkQKkdKujlAssu8hAEsX/etSGiUU3IugEejVP2j8cdSQsIwQMwPUZvmpvxHB4S6KLtZkx2oGniyJc0IPceZ3D4/qS6uR7fZrxmLubyPVjt5b+5xIxwycEF67CAs+KJLi75PSt+4AKzgbjmWuoQsD699loe6eovPHMHb6vuRlRrz2RYkDFCrhSgnSvYKiSJJggSQMCbgzxgwuq5JClHA6A9yNx1aPNzkAczRND7r2xIxGd2aamL9AeBOe4YzFPZGweZT7Ic0WYJzRFEOEcSFGdPIpbHKPjIbob99tLFvbY7Ftf/5vSOsdlwX389ajV6AVsR895wV3JcISl2Y0Ds8WJsXBetlpZhodKSqcsJfSR4d5b2taR1AEkf/UYI8+sOCeCLafmcKRRhzzGm/4myj8wzxuLQH3BIYFMU7qKcmGFakd3S0xxlUFE9a8zK5jU+A9HcRcdbym+Ydf0nBhJbuk/+RWgsHmVQmQr8oQK8LsV6DFXxQJBx+TUWsv6uW58IoxEqYgK9Q9QTDHOSD5KmJ/Dh5osZKxH3vJT+b7YYo7SSRHOEnFmMrDveyxhDADqC7XE7APU8mr92WGBa3uGdmtjnPwe7yOm74mY1rsbehu5z6PUn2Qt5lT/ySkcBQQghz/f73wiBAejQPy1YpGln6vn1Ajs1sYryYnm5NhpFhvNfvnMAdqt3DlC7eGjaOXSwEKafPfrk/BQ5ovf01K+VduX1JlRDZbaaPzgmcx9MFP1W9+sH9U6LhrN8rweRJENuPNlbzCPkxCCxjdqD6UBNACSu95VO651Zvk1a2r2Js0l/hqz+fcQ15LHNXGoBFhJiiNKZCEjmqrQQQh/GyRpijhllFTAh15PuDs2OYlgFAdjjC7MXHOwQ+0hIcFXEeShdl8lwfpqyJsvVXOujFgAkjXTs2LZWUFpXnXcGgiH4Cl3Ds9wDXbtHVSbzOI7WT4uXeVrE1L8EtloPRv1ybEbrUCBVWyGZeTRjwDP2VkhqWUR0xo89WR65XWDLa9unTStgdW+/qnFLq8Dl1iDOo5Suy4n6rRanyfb2WEllkTP8NHfSzcfTJuPK0JIAHrsgpF+Be/ADths7/EqQgZiFNDeev1MOB1OGwtyAtCxoyBE+xtkP3yWJq23v605J3Y5MAuYuF6OojVzb0mmzOUwBdSvXbf026RVwmTLxnMDoU3vPFinOr/RntniOt8RwfXsigtxbp2KTlNIIEvVjadea6p3XHu6l4Hn1v2aBiZ957iTxiN8qXgcbrWJSkTCWw/MOV33CXllaF50luVy332OP3vmrlGMbZNqKtDDgwuL2dKM+4yodAyrGc19pDkYLZe3IfbVpup/pNIG04bkM6tvm4ywxzM4Z3kBui86bFjHyS0t3MXbrjWlKeCl3a7YYoBVZJfGXT2npoTvF5OrZlQXoZjxyvghi2oHMFEErL22WIfp0fGpSte5OxJQ8ctsT+GxgHVLCgaLh1f3y5rdtp7EBGQSBkP+mKfyu5G/Norhc+8CpqOVu6u/Mc69JfJkZP3IwDiztCZfYnbxStc093djtqIzSvhheelr28l4KIdOBlIp+QcdrMje93LZgB5NWvOLhW04GwpwO88Ed0jsKC3shdq1xScrYcYtSPhTIST5SiM5GzgWZ3wT3FKuWwwkTr5veLVX5kljPKjwBXZzd75P22LfcqgqKvCH66c4fi3eFAoFgYXS68qLGQU2XC2GFrR6KdvOpJqTYKxzkjjseSqMLO/nQ4DKP0ZElPcsJUTQGdlB4LiHAg3w5br8Zx9MuaL1YrRGG1OEkL5axWSCUVIbN3BYQwKYx/0rdBnoGstgTIZeYcbyf6QATLM1lQ/U8GslehgW97NhiwaoIzJ1tEwHRvlhJx0Fhpxv/TliFeQHF7kK7125BM0pO6wG0e4/T6NPPHKXIzQB33Zj1sCeNyzNwa0o/6yQY5t/9oCr6IZUs0hH8pr131rAv1B/4A70t9zCEUidSzmtt22dLPhsgfFonKHuOW5pdBEtaFs2iLt4y/vmAPxogGH7QEAiS4ftiQ1gtYqUFbB/29G6VfHaLZB0ibkJr3oZrkBzo4YrHZwjwRFSKMCAEyQXJSWVKUex9m4UeT9HeBvsf9YGqMmFZmdeHozrnWELq95l4X8uWkBsWYEHBvYByg1eIcc/nVIbMSUPv6b7srjgJy3JTs4AiIRAaYr8Uu1BnolSms/n1W9Pb6J/wlIzzkerGyYsiYNy4H1Z1vpqyKygVy0YpkRnp+XmWRrcpW7C+iqzSeO72Gu6JWqGQtcvP7oPoai/YVovwIy4pkPHrjCMO2GPi+n868CDRm9Q702kIhGpngWJnulNnZsPQSUObhoZ1qIU6GYzztH9lBahLeGFEB3ggIwUf4alIJhLw85g08TM7yVoJhyF8Lka/KV3jhlCcao1sdUL5OEiwXx4YFw8+EpHoNZITMgapA0yHfqjMMAEN8qybt3owSrtVCj425CTlEuRGEuCbO8EW7eroRJmaVw/AKywa7RwQ9YU35aYZfrGNgPL9eqw1G9Ocwj3+1PbybGGnv2eQ8zx6MXl6qVn4ggkFUyMkPjcJI/BOKdF4kYIpyju2zKl8FZ2dYshQNHzZgdtb1RXFyB8vfHpGBQgT7lA+zbKggruQEFIUbyBKHc9oMRJ2st/MjahGTqy5uL1yqZT1N1Se3KIKEwEmKAW7ZFf9qLI4rSLhHE0ljAWDp9q9uAnesAlmmGoWuNnad5e4eJtY7XGofLAaEGRk+tfq59ugz7i2FvsZ8zlJ8tSGySKJ1CcJREbZPjfIKaVtcMZ2SsGQa2Y9sMtDIbqz23KdvngatKgX+W3oejIZasbjtFzvdu7mZiNnO6fEHzxlGpcEBaijLIgDUGZ7ZRZ1b3nSsPAYHvXan+ibWWGDd8WWFicL7+y5JqJr4VyMx9DbQ2/CF76k9PDsi2naQsQe2UaunHLE7y2qJtcQaqHuu5kzNTBtLBT5VQOTMngvrzTZMl4XM3MropvK07gD4nJkP2B0ZOq1nuUn9ExLsqutSm9EwYRmYbF3UxoApp2nvNuSSKSfeygJZgSaXCjuKS0RY9SJ5+wXvhf67vxZdOAG7yqOkwwS1c0ikoeOsY1adUK3bC8bBSEYP5Qk1tpPfH/2sYxCmsAp7f14VR3Rf0j5RSoQ6ZNR0Pk+Bjt2kRZtVU9mSsSuL+zX+uDTGdyuDt/LNnwcq34T5u6CzVROUKs2dTjoTimxVk21DuG6hjrJx5EiQwQ/YwGbxWLyZwRjPbhNL7iD6MN2KwaNlO36nk6oLPtf3T2QWNb1vqDDRq+16/BLOlMuzkqdzQnguJn4iYpnenSvwkp3ZbOx3TpvSxHW4q6icbZLFE3TzsL9M2/ixil3X8qnOWeNV4qtSrswY6C88vMhGlbFaA293YDhEFqocbNkT3nmI/hwK6DkUD7nFAHJuzx/AZO2WugWTPKsGK+oMrPjrKmL2QlZvZilQ8zFIiRdu7dMcTTavLTVd7TgS+l1c6z+5sWi6CaHo4suuKF/wTfa4JG7tGlRI//O2TcY3/RWa63hHKG9L9q1u3OMCUk/wSTaTB7cS/ePi+qaa5COHMhSKjth7uIsoIXiKUDoa3RKSt1T/PCg0oEqmGzj78WGPe8Rt3iuh9Gd/339xJkzhqMmqb4++WApvJtC+GqutzEuX1FbU9X/6P9PaW8KOd2/qjvzjmr502AZaaSwqVwwnuDBUM4hDnoyBN4XT/BvKoTzj48GH+FT3NDBczHbBE8ubNSZunFstp6UJ8xOuHZaR7f/90Zpg3MXB56fBfyZlfcD8XHQY2J8sOvI6vcH8Q0yfws5VhcTV8IInhDMLzD3hXi26XLBpoiESI16iNigvKf5p64aRGUxK/vaL3DsVC0a1eb6yewxCbrsfDDN3GMKuHB9QvWiDI6EF5hzyEZH8sAsZ7Ftcn2Au7IhsIVQq4gwfnOOqjg2eMaocB/+qw6nHhIYks4cEq0mp1bBvfXENaNI1K+mlsR31c52nws7tt8cq/bIOToQF3/OrhDC/eN6hafZHcnFJJ8NlodRykJd4TS6LSn5jLo7B7Fl0imiK64hZvb3akQ9XzXMuWWjmDiNzC3EhU6m3g3jug4q4DF6btMvJ4ipuFg1v+TuuSKqXdn3wvR6MegtCRuTIARsR25tKKF7Nbi3KX3RYBUIjMjLi7F91I+1LmidaOYBcB6p8ZZBPcqy1Zoy27xiQ7KYghZiYBUqw4EyyPb6J7PDNrq+EtyaINWlYiRWJt6XikAVEWIIUa7SZEl08CA1DtP2KILJj0DcUyF72tGn8dO0QQHgV5J944RMqllHQ5ob3e6U8o9ZM4tqK9ltDpQLarvFDyPZ0TD1DwfRW3mqxK2VAso5eepQ7HFSqbIUoYumLzzVeMFneGEwyz/572jwUYty8Dd3JF6qXaZE3HFwGIlgVbIZdSwDw0JrrVw11PXnI0HZjl3nmUNiEuPBN9c+Jkq7DCvbzD4RaHyL+jP5jDnxu4hiiJNKCQ071Dw+SeoJF+qhLQ4SwbuYh7lTjDgiFcOka/u7MF7RYV/XZ5hXpHxYAycZOohrNGy0p707tvFHG9mrRGSdpzAEYJlCeJ00q9MwMIieNgDTESUUnhVsSBC1t3BXi0grTFqmHy+flipeURLmtVjgtNJroasI6IENuuAxTa48Ko4HCo4Fj+/KUV1AWGtGrmTmJOZ+C8GdwPTyxYbBKWDnpZPcRqaSjDxtFg1Y2aJ1mjOSX/14SQ1TpF9osimqrEMPdDzmTUEwEo2wxGIGmlKfdyBVHEErN/ND+VDJ6IfF/xAQ/cRDYUW13nJZF+MxoGRF/rEPUvkHItem/ZgswTR1UwpI74GMiEI9Xyct/0QCPFdqPnzDxS0kkBWBnjf9c4U8nmP5n9MQekgJnMVisXuTK/YTKntjdsnTdmgoN8r9s3xWjfN3ptleYSL5jAZ9lokMESOsuFMcLw0WWF6KNItiD7Vv6UKPnxDvSEe8BU6/dJKUezd1EGdYPRxYVEnFy0rWCHiDsym0itj6LfGUk3zruwasNCXwyhg74urIgRnKfF/tT8WEUM3NVV1YssvdB1tU3CeLaz/eCr0H51mC3O8ugWMOTkTGnuaDLaTLC5mWVZKx1/L7lfrMMRCLqXRTXmEED855hiEmE7QcQZ7iIWVecY6ABOr7vg9vjyd2x2/h9FH5Si/Uz2m1yWOzPd/7ULZLZNMjmi+rp1J4Wd8NNSdHeGrTHeI+IOK22wkrWN49zFk7CAI9RRXkyid2VWmkpevZGn0Xw6Ibsky2cweVoLH+QKgyZJOhp1WOtXxXbIMJQiplEAm0nozyMa37aeZ4cGckR7qOQA8BueYmqLjd/pPg3yCpSh0jryfkE6T1UuJ92VdaT4BlBrHFMXgkTAjRHCtce/VM8FmuDu+iGTIUGGzVGnyczQMV/w7taPNA2jEFvjwHLpeSTZg3O739r5RD5Sq8L9iURuNyp8SYmJen1LVNZOKXAcLBmwQ4UhCiM7Bk+cSOlkkg+I9E8cK8ac4Ka1/FCBmBxEjHgTCTRJtuCBupOKJiZ3v2B2ob0KaERuFFBp/upBg3KDTFZZNB2FGxVGKcFd0j9hxF/W0CVZe2CqH5YsIoxVtFjRW4HvyynnMDomc/l9fGXma6VT2VqQclkbd34QsfOFmdLDb2agQ43/5Wyv6pASub5BDt2UpU0wjniI51eDI1iRL6845wHglDhBGryJ0zdK4XwFkuxjZZ3A3nu3a57xy+vpRU03iEE3Fg67603pg66CWIg8pSitrTU+8yGLhD1gTINNVEK1NX4xCg+mn+YNFXFazodTvh1exr9fjJBAtKQO6SS6Zx52Rs54Q2WaLaDuV1UpTX0uZpZsHzIH9d9P+H1kG0HS41Cf4TBjBZxfmYnObpYlzDIiaEkrpCdDIfzP/mBP/cAcsYsUk4p/S1farPGAVJXreFu/1yRStObNFlefsu2jxe4OoMgLsxF3WzXfAqR4NIX7Emd9E/M8f0oD6J/KCNa+fnkmFZ1iJntxD2n2w+csZ49NOeOfN6Tzs/ds+g32eEe0xXWJgLWJoLLZkY9hn5+vSq60U0tPfXmyiQmlcJ4T5yotn3eThddVKdNa7Q1IwO6rA1qE0jV9LiLzU62aOH5kp7/PycXBOTv6esHxuVNzW6/B/sNAWJN7SxNZ2JLc8zZb4YaTh86439c5ipGBjmUAIcH9RH0ybaa/KmZJpgxGKd9nKFYsttf2IqBSyEQgMB78jA67O8s1DpgbX3B/Xr9vGjSlH9JQNBs5v+dWcWqzK41Eof4poB2Y42VVPFz7EUCgOFl711d+V6tEWLt4EhPbkLU47GQTWA77Lq8VQAF088P3NNkzY3DNHYx9QDlQJgonSEFg2jmlQsGcSN13oWlu+1qr9FFqzoNsEHoehRaGa2LNEbk1OPncP/qKrNaOZN0oGkL+p+NRV8IejA4mM8lnR35LEMW60yo2A2pTuNu4CV02R0g89Hl9OkhcYL7olHLirzl4OISDwIy/hnox1v2ghJWaf93Fn6slmScnZATY4UaZrokzd5TrGeCQr5VKSZvA7yfPRNhTyANydJReF8vv17GuiHXjltOUIKgpbUG/yoBZQQoTxyI15IvBE4UEH50WGrSxAHFY1U6RaQaAlS8reTkPmIkamKKs0E8xxIWZD7A0LnEgNpITRNSi5IMvwYVeCxj5plaDWTN2vSJwvX3qzANl1ZWb4JteMnGWGlYP4+icDRF4M/2CuU08YVonrZEL5CD+ZW+RIOiLeX5aP1lL72orM2yH722n5frk1IeJBZ3P6sM3ElNjtSsuTctL6XXseJCcFCkcaxyq0RJBWI+x7SjrBNBUZLdVLWk0xcowt8E/Ynw7YOr/y6DULxSoL+cYMVLXY2Y4ByHboAj97+ojb0XUOyqFnPFiMyefOMmjMjG5mZjvrNnvokuSNrSeZKWJEhKAzViVbD8JmO+5twCl0cUdgWGO++UGZZLr8KIm2I4KJuSJR52HgdU98Qejw9r2IGfaE5vlnw38r5mqXPSrlQ6GyPCE0rV8FoJDlqoAairJutrGGI7YxyVURNw2mlwJr+Qf/yaEKqT6nGLyrBzt91cRiQFi5rQh8pYhoRRxvpShGnrrRWSUOZKL23macoWO3k6awDQX3/VBpd/vosxT0JqUuAd5wgCPClZpYtaVtnMErAsVu8alc8EvugAWk7D5SMRJ0VpVP0l5sE6VkfrkkErGYg/ityBr+QsJoRMwVkYRiJxEuMYZVp1WpdVp2bs/Vc1I2lOQIadbtG0GdacFXTmPBAeyoTBshDqllN1o5GNE35oI14qDFfSR7b8rK7gnAW6+S4bS6O0nSKMtEH6OWR/dwZydG2eJIQi0kF4BIpKZm7dXW5JUzQ8skYMBQWIvCXGTzZGTfQylDqMWmWWi0WVhhmQKFlJ2m2vOSsdeWuyfcDXcZWZcmPU5NAkwC6pLBg0+ItCG0U1Qo8WRBjqc4PPo4IILiTUCdZylzY9aZJpM6PjYdt7oikFsfpZ0Xy4sYClczcqvYqromtPp9LWJLDT2W4jx0X6BaEagzm0cypTZIpr1v6bnOeWYFtPQ40m8UNTx6RQroTa5V1oHyXVeAXyRd7AnOEuNkx/ripywXgUE3u6DCuhqvgz6SEbopHBLpnDgFAWxSpdS0CkJQbJzvroz7b2pnAU5fOwUeGujyUsr6wJJs6pR4YSlvE4+I9UQmeeOL7HZtKTSF1tPAgaDDg7pF3eZzE46S4lKMilnoYTXvqXyTFJlqzRySPbZRX0BCrA4PscW1mWQQxlcf5v7IMxcrhAr+FqHxx/x3FjZFDT1qwEziV1TYqwjI9cuuOG0zhYLXq78YTXMZofpXwPxT9xDgA4HDzK9pOJ9CqSxMcBVEWUQxAO1OyAfez44+nZBs+cxpm0lD7AHK5IOHczhl4z5RBXNiF1QHwhp8m5MyWp/EsRbYBZ9Rbvj48m9sL4U2XIMRfEz3SidIrSZ/C6I5urOHmaPFgBCBaHQrxJcjj0PH2J51an3JQGtjvTmmbY6Sx6YoWUrnptc7DxhiaO9iC78pM5SKhvwnHQTQIuGXmwN38v2JcmJZJE5Mx2v061cSqVsOlOb2rHAOqqfT2njptnZxWVtNpQQdAijxpB3G17qVjpqj8MnP/hnDHDmPpp89MEK3sHZeVhBM592/osE3OcnLA+ZD+qxNZyG/Ld6T6P+m6gZxaSase1s6W65WM5e7v4jNgkGJhSuhCuuJgC6Aau8UlOaOMgtK7sjSrjqFCiA9UA+2O4DqNHdGxTBfS+4oOyzoFbF3RUVwlskUIoPR4oAkL8LBjrw3VnpF7lpY4o3ARueHG4IVh8Q5+Vfbx2B10NDn8RIqfxr/tv5CpH+7ZH+dL3giDBXLRjhZA7XYLHX0y9GptOsavjH6pLRoKEo3e8sFndcScIoI6yU9K5WcUheeydJaRfJPIuLIpw2V+cbMFfSzcCyskBPOFGF2BG2OVeGosyt06mkxDLaO+42TPrQXNOMPmfyqwwaLKsBXELSu/zbTqFaULOzsOil2LlQXiigOXY9tBgbaxuyoeTlFr1dvfG9ce6M0w/+Ie3DMXmgSnloRUxbULY5wLd94+yWpU/er+LIEjeVHVVR5gFnn3ofPOLBa2xEpIYXCe8/K6+fBuStwqlBO/ZNE4eFZKaZ2XV0MgHpcLKkMXtYjdKa3W9+R65sDn+e/J/5f6+2BeJSCU7yZeaQcijpCeTW3sATnl+87/x1jWlCmc+hg+V7cqCorRHZXQpHQlJtoslvoKyJlWZ/I1KpqEupWfiL4R1JQrjksBLNOaGkQ1GBk2irR8Gh1wiEMRfVYGAbPCeoohetoguF1W+kJ/szaJ+sWIj8SgghR2DhC891w0/7pFzU8OoGJd6eZ37b0HI9cHBmQGRt2kRqr2vnXZvU8kqnbrDuy0xJrYjxoKPBqC4mfrfZUOzhBk7xn4phbCCxclkkiptXGKkAp30OyumL/EPH7CGhC1Stcl90MwTiEn++8ut6g3JrlA0a0mmW2kSjWzoT4yKtNsfUBbJW9N1+oQpbArBFui3mviEVvn2mH2K8ZtfPAA1UujDsWpyCJlM/uurwTXi2dI06333Qcf5vm/nksXnjjpcsUvCEGjclyibwAyazGosxNwcq3lH6jqU/NVyTJqu91GPr+fvNeUzDUS/q4ndNjO+Bcc6HmPvimVr+5ggK/jKjUp21G5d8OM6OGdhT2kY5MNx/ZV/KsltFa6qRTqDbHU9EpL/WvuxUJL5MqYUjYBhi2nGDK7YFkFEtsx1GFn2UYM4oppQ+0wQY7FKY2FD9sguiWO4HMHF+Sje7Qm0i83Uze3Aloh+Il2K6LmnAEEATuVxU1wPCpKMWtxyPJiVa9mSpBZJ0wyprNex/gG4wxbszh3gwmsDzRmypK5pFoWF+tEYXcAwpURc23ei47rYksqekKpcSCNaWQ9ynCUX2BF47gKg9p+EIwQuhPwluSbD2GKxULIzF3J5fAnmJ1NpK4QYkRwrFYSdJApuVecsnJtIrGbHQbCtjGgdYUu2kgqpC26zR3oYBYg6UTcZWkWJASATVMJql2Sc8tQXoAJV4KQBcUKwt55qudEepaACWvlCpTjwSBAtAoC6y8Vc7hORzkWZy5zBbQMYkxouG6sGe0iQQwpaMXHMU1LodRzB2WsyF8E/sLlpkghLXSzLNc7zYouEI0n5EpYTHKRq680RnavtrrWXQWKDa/JA9HOutwMKX/55X61U8NDLahR/2q7kIAgWuubBX+CW7yLVTijN7UyMfPrfc0q3Goc0HSi5mbXyoJTf6aPjehczYggArc1NGvE/TPvPed09wkxbGSjKeXo9Q0/27JdEoxiDJjiogncYiydc+1ix5/cgYqSokBiif005CCjgXW0lgey61jZxu4oSH5mLHpp5XW/0hhuOiPeT4ED+DqZ3FumKWbA+RMTnmHdNHE1cYlDuQj2yLqSaZhYT3Acf6QqOeBrGgPt3iKPJTkfMnrT6ahAQfupDZDcAXklv9wctC6KW04fv7jRiZ91ugHR8f+XGhyyI6BFRS5DJp8/pKJLB3SYjq65LRiZFPXzXJMJZbipulG9kKM+QaJGSGjJ+kNkBhvUyK1hfhPFBsK9undLLVV9BYWh5GtngFDGhePFXgX1baDFkU/2boor7voMLOHO47eIgFTLjyrVrpFCedD3cRlZtvlLiRwTSZ241E/SE898A43eS0T/rnhq+NvoU5dThyEx5YDdtoNeIj3bHZf316aAOyeePaZtPvFzGHv0rHU3WHJd4qAb7tM9+O9lANSC4IJSxIoD+vFmqcsBcwj4u+xM6b1t6kCpF5jmHfAItmzF+QTOCdGpoeezESMcbKaB+sIc+U736ISxkcg25Qep7IF1ghEOO9YS7GS6AolFy6jk9zMHSREVkjm90k9EwHFxACctvKCEexANjzmkHEHoLSv5o+19aL7b6qbh4nHKO7N+YYxtPTwZQheoo4iZ9SWWs5FqvrP81yQ971VvBpbvkKT3qoY8V+SfaX1JWlVdJ+JY4YficNQvEWasKUrwrx4KbUk5YwvRDWOiAtaWFnH9+G93KBUThVHVSqqE7OlE/t/s9eRwvLoLs9wwjLQsvIuA45+AYvk0YoXwYoqhUDmz20iJk2kkA3InQj1uCt3ecL9TNl83d3fFigCDW0OXqWvVhLlxdYrkNIBZTqwXztjS4LnYerA6BORjzSAv7zVV89xzm0O3L96lHcq7rzl0tY3ZS+Iulk9Gr691rAv0yJaGZnEjfhKR20GJkFKbwRsNAawvUBF3sOpFaytjLEUbadL1+yXFxNDlYAp08I0BrtfZBpTCkYipRn2TV5gNWpWH78r0zMFTkaIJZwz/j6pi/papfMibI7BTvTnPAmDAedij+ZJQ5UtBLQNmV6WXBefffncuf8cMSrzDs19HPTVR5ErTNdUMQNghBIJ+IyoFQ9P+yr3aYmNI51mrTeJB1TT2+Bnw6wh3nN7Rt4+NVhKuYQQl/Hoye4RbaobeiiChV5PtqPtZ+R+CoMYfAh6yNibGGN3I7rwt1bMW/jvWr7a8HSb1PU9YPG/qpi6UKXyWF4CRBWCLg4ByaGCKCaqEFdKMP5Lc2/SIAsFkd5nJ7AFV+lTqHgu7nig9jP6UqGBdNzVRblr9RoeEYMcx3VVR+xsvNzpvf/ZAOe7sAKBd0jDJy6RjKfWeFqsv+wrSZ820/851tl4wD02e04lPu0auWL5gHOKDliwRHKXd4a2wH8M3PYL+w8Ij9+U0J6fZ+5Ch5o0AO7KqFKR/5yaTM5/ePuyXpqtki8l02ioG8pFW0pjSZmREvk9Bhlm+P2LhIiU+I+h9VB4kV28FQ/tiCMmnV42oiprrD6vbkeM8C3m0CEcAXAcP82MLvnn8QROiz1Ze8DLZ7wn7ObXBdDRLE69oT+Xj+9An7e8GvWPXn25ra6NeA4J6WQhxAR7l99N0BXn3qfxk55b5wV/V6QnQ0NKJyWQKeEGuHMNN+tnnoPI5Lvj92Ax7mY1ouNk2prBulIaXKp2Mu5mF0teBLv9ZjO6Tyvj6jvb/uB2xOX79dafhv5gCHOTJAhmH0glC3g6YAyZMwkD+NaEgp/b/pYLmk+spiLpq2uhK0VnLqyZ3nnSyFZYfCy2xRZRquslbQ2i2bCVEt7mP8POHxlDh12ql6IdLCQS7AwyZ2Et647zwLcXbuWnrQ9MFuuOxPwjvH/C5D+t9dUW6DpSsM906HI2bAsVQmevdBn+nRS+FmhFaExexwPDWg/1b6Y7gNIPSS1JGYV/eRVW6BXGMVgfJiqlJZH1qmrihpF4rzXr4s8NFo762Yas6K63mkuxBODbW1W3vv8WL7zGhF5NaEia4nSOGSAjPAlg/Znzdss4Jd6ecskV4OiK17CSoAfTCH+W4HbVrz9F5KeVcA5hWmFT1DmakIiBC6dpIAaouu07hXs6Tzan+hbdB44nk/yWMzuDZCNRouL8XQojIRvoyTDByG5HI2mMTb861lCcRlJCtz09zEu8wjFKegYLIm70y4MGX3KrCY+OYQkVXaJr1qHXh1+mL8rXvR2bk4iPDv0wIg/CyX6ZLo4DVOLXkY7eOfoEevHk8MP+/C7J72eOGZwIxMCDU6YEfPuad5GTdYGXs3xXDZm+bdRjdFBd4Gvt2Shd/H4LXWwcxnQgcF4yfZoi6MyIzc29b8lBOkHXLg/TeNIPqZs+PQNVwodEjIbCn46V44uCdHX4LvAghHuZfD/GFjni06XXHa0bsITPgTBPfArzpvOee4BklWu9f8UPOCeZY+zBUeTBm/+WnU+HNvVzMRXCLNKxDPYa+lK+DmF/R48wIfbtrs+Ya0j74GfADjUfpTC+TmUzxT8/EwWxYC643YCvuc89Xchy+bzmIv9hDDG6Bhshfipc3CJqdl5OcJeHPE7+jDmrPkKr24akb0I8K8EMOl93HO7bHHYyncFHA2LtH+35SzO7QUxcRmLkRDcwS1/3y0IMBJbpGNd7mWmDBRnepKNHJDGEt78g3/McYNpH69ES5WlD2QS85GYhyo+iGsufBNV/D9PObDvItRjClO1v0iNLRSVjybIlaNyFdgOIcvUqFI6WmpAxwzMloM1P+y6vywFP2uDIEwCFgM+L1k1lucR7pQRujweFVQ9pyxfAfPgrIBglhy3S6k6nn6cBsq1mQyKJExo8roHvZoCd4YGizu3VKX3BI0hvYeElP0l+ivHyOEu7QX4thorAex6GDDIIT/2YXIWP/PF5LKlKm1+zRtPivS8YXqvIwmz+O5oskjXFW/nxK8K7zX8+eAzvJZDBh3A8APQ+iK/0q+m5jUybiKb6meJ3821VgYbn193v3TCW00bgI42rxLImRt7CGOebpfYUwLtMcdp8U4Ry4q6dq/+5H/nxfeZroHlHqwLqm9gmGXDgA5dp3gpD1wOymLICP+tuLfxfOVayNMKn5jcDYdReNfxz21O+CkoZ312d0ceTleeo3yCuhqZlkDKb2JxzIXNb7M+Ih4UfRPI/yngfRqaILOEszDENe0lq8k6QuuIJpxVna7qeXdbBC24uT6JYreyNTGrVkGb3bqqJS2I2r3szoU0I1cq0LjQTV4hdc90Vcxmf3/zCqZTHGU6YeLduuhQfIgI+uLKHhlg4HXeLger4BC4Qb2OiKI/Wyb2vqUft7GnOf4TTIapbaqcBSdoDVp5S4lE/uDwW1TQkfxpzCrZcpjBmOGJlNWFGmVthJfukp1Lkq2GpylOxh1osxNwVtp7qBH4JUty+7097NHW5mAPYFp6snbQfgdBJFMvhpXcPN7qH4bgd7XBkJceM0GD7iPFdRGiyAYC7rAWu9TaW3NfmBpj2a3lH1NMC/G05RianjifZC/0BSFebpVo60jDVz8mQBJeAgBcHcScafhwQ4wo5ExpyZDjJ9ttl5nEL1/5O/0M7dYwDjnDwrpQk/gIXGKcYDWUokEnX76dEqdbouDQKC3LWcW4Exx9WzLwRlCx+qx4vJRpACRQPVn2fAeTbnXPwcsiz99fn1pkAXkaRK43U9WSFU9xQimNlN5+TEvyldSLfYzmvoTnB/8TTXsMIalh8jwPjWbVES59JL6AtNHQojVubRSaG8NL/PSFxpLeazquPOeaUONnfqeuSfrwKNyrHQa2GTBhK2voQ44fI9jmEeYTclUVySKax/+g1l8TxWxUruldK/4jwdld/MMNW6UcNafsT5FKSJ4jxdk6CPMX7RqE/n4PWnxxd5gSmK72v6U5rpSFldsYkmpoZxBgog853SYBcDZxj0Z8jJimzsNarK2RezXJZNvzxAgjns8CvDLMhVlCvP5MXHvsGeeA9uYRYogmbTR9IN80Ms9l87XDAH+nFJQS0NcOdnhxXVRZ1z2iwlhFcDU/BWGJjxrRKLRC6LQTuwetWCAiISJ6+DSntjjt2VeM45KS09mgUURYQxI09j2QG6i5830tSFFri0cEdGKkgrndfh2LqlBXUWXaOsvKGPaTpLl7lRtihKsgy6+AUX8pwplgVc03NsS38/0lLhL/MJLWxqjWWJ2JpBQQsi4VCdmUKTH3nmlUAtulI4TcE8oWhYDcJ+iXlRLsp0HJ9bZ2j2TO2ERl8xSJo1UdOQIfUrB0lG9TDJ1DXwdvMzGAXOe1Nexlge0v0dPsWEuM+Z4mNIjeeopKuo8jGFpC+ueXjHBQ4JbT6EatPf4c5Y77WwuLsPSjj3slwrskL+XawHDLAExMmi3g0CubdwKZyMDRNhMoHymST/BUGK5FTw+XtCFlfdcHNVB3d7zlZhBt4tKafXw66RhfDROmhn3yYoXnVlpvLagPAAWKzS5yK0dLQeIOt0P0nm3Wlj6MxDpIYBdZbhqxhiCLdhp94CSdHggkP3uzeA7Fiu/uvH5Tu09EoLLaW/pfjKXk4BLwObXRT3zjT8uJjry1udr0sS8qDTPz5xW5ENYdGZZAOGgWUt1jhReOCAIxc34hHupX+8HSe5Emr4L5qDA//C8MpFLy+ePTJvNxrNRnh/aLG2oPeizK2kaBuU/W3k63Sfpv34WMuy6nPLTghGsfzuvn18B8mym6B9994adGZxyIBOQ/FEd2UlkuQMtghf3KMSiOfGV1OHzcuX+PzWI+r0f1GPqDgFtD5OL2aTfK/FVG92usYtr6nnq+KyFrqCGqbxJd0lqnj84BAq5tNX7PxKhLqlLTrcqlbXznFqBeOgAIp77YEmyrZzuApbppYxp3q+wdrGIsmh3bgEXfzCeIUDT6E0bHOYJGkunxDZCjJ/dUDxTygSL6IBT2KN2q/mI1krj0B4XeTbHHphak9vhqhNcKcMJqoaEjgHrW8sOtAsbpc414ia5mlqY2+/Djr5/kY0CBaUHbf4PL2ja7F0N3v2ks2oN/NOniMUXk6CgNV2NKHr2LrNUNXm89EYqlY8UtYSOI0BOkMatq5Ud39Oi5P17nzG+QoHSaX+mF/jSStDRucIv21YQcanouFjylfWlsllQjM2o+4mhenTZSd3dxBPuwo9F9B2RRSnW9ZBFUdEoeD6uTVBnTICBMouYADatC51o3VTJ/0383IGOgnLwZ5TrGcKcVzK1+Xgcb96H+lPxpvIAe8Ny0x+w/7uHZeIBbnce8IzBcyp2x2Qh/LSlhlF7ITjcXsX+LeNlCkzPR2H6yX8qcu6mXDLGrEnc/SGFx/s7XlpYLMJhoctbwtpc4GAQVWrpW4oW6jmU+3wzDU1bSbpSIqawNZ+bYrgvImL5wefkjj45KbOJ34duTGPxqvp503vGAkvTiuAF+kKtSuxojwNpIA6+a1y6HK5j7WgMsXer21zhzQ5Odq6VBY0BAZYJBQFt+nJ1J8iuBMVKUCeNsoQJZRGRFJPNmHsvNj0+hM9sHdSJKZId9EK7W7A5J85XtFYBml6HbSk30TPy949QaRoj0k0AgTWtB2GjdHWCN6VleHXhwdd4T4NH+LYy48zH7zXEFbPV5Ku7yOdvrXBY2Fyf3x1FxZAnqn18SBHrGjtMMlV4OWCgVEZEX/thrGZEkvWwiXm5RZDBwRJYC+fAja1kXMfs7ZNfQ3u422cUhFMtQ0t8sWI84QEN26v07mmKQXYUjO8HdPslHP8pMtNeN9Au5v+2LnAZM9KFl4XwV+QyiHCA9I1QNEnbWPkk3aWPeI9Vigs+QuHSBzh0LI05qaaw8NDbYzpH0u2C/AKZcMZyu5syGL5TK6INULwBGCaGBK8LuUpweA8pBPzhC/Ipd/yrm0rVSUNMI/hHIBzckhcJfoJ4ndFDdoDWeajEFqzN9Qk0Sp+xC3qX8Ox/jWrjoeiOOxCPdn2Cx9JAIyOBPpNII6C9x/kMeABEa7EaHDArF31Ik9Y/nDfgberWvNd/TiXeDLisIWKivYr1EU6FKJ3yxreFOOlZ5zpFYl9X6yIcz5ZP9I2mEOaoleNwxJ/9tWqUsSyZd6ukNjOlbKHCsnH3YQ/Wdq4LleWNh6lwk5cJLVnJIRavFe2XN00hDtkoGJUA27QXISTQl1r3bpEMY1KJG1ePJWCosPAdKZGjIshDYMCzpv4W+sj4cgdCbrdlsEomzTFyK75S+nrGYJlO7AVZsw69ZDmtOS4W7JcFhfK6hRTkKFVYzY4AYq7y/yRDI7zF2kvQO31HkVajiuoxAyb+7kcaRh5FcAIBnUPq63w3mkBQBulpEar8cqbMtnLE2SNQfHIK3ens+TVjRYzvtZ1GEAdvghz2Yq8Jf7VZyZNaEQfK3BfQHF1aIut3XWYUzRRDHrHzZLGwkEaRo/U3PVOPHcKE91Rcs+Tj8CPiVhpFYeK0tOsQwExjO5+PfFhkuqmCaY3VI+gQ8ce9IpN4zxnlGkEtXfKTYzADiktQKgTO4+45WOy5HZ2UZ0TyHAa/LGKTunmPQOk4q9mOPU91J31xxrPjuVx5WT5JknEh4q1d3itsGhsWPKzcTIqYcz4piih25nCQMgunLF0RdZ3CxNdPUqmMN16OrxZGiytrzdHvTBtCj4c8eg784rvQq86XqJ7/uCUBcCdngwuUz23ftWkh12aPzzXUMiFbfGAqhJkMpH2+yL7bprhk92GQwVmmE86pJFqxlA4Rzluk6Il/pulOC15vUOlOyF9H7abVsR7Unzj9GqtjM+ElIjGnavhkeLIqJZIwIxCPI6W/uxOytmRfI07cBnxbZULc+3oxhQ8EnJkMuHlFe28ubXzQTN7QuW57sUt5wJNGnkqc78n+sYAqN2ig79AcSbrhMXzAjV7GkH0Iy4cmhMQBZ2PBffu/GTAcdTU8UP0GLmcQWEA3uKwIYCzcYf99oA6DdLgOGm88lPnSIL4djcmvkuVI3i6mHJ+PZ+qCmb05soZumkLE7lIhsGcU1C3qz2XANC78ArNE4WpepTnCvZGSxIJxfq7MX6mmAjjKC+3OC+e/Mk20HRRmg3lvfX2VACxEV+jYCHpsWeeKkxWvpCtnTxYrrIbBAGN5jvLm+Y6oaRPSreJMjImNWmntMP21BOSsmGpZEwIoM1NYkqrgLMFtb5IImbOVpLxas3V9UKFf1QbkkNyc7o16+rEXrSLsHzBdJIPc2n85PZFnxA/7VHWMl8xhaHvMCa0chMzqYOKRsIZwm1Y9IK2F7M94rgr/YN7PypH5dqS3+LU8WJ/mcAjTlhEgEZe0tXEOfYkoC52Tl6v5FVLyTr2sLRsOX3oT4lEfTSZYHHcjr1dRUUBVqzmIahIWXMhTPNnlsCwkXPjJgSV4Pruu4PyxW8IX2RmekTfydO6jgmd1e7hm1fAVwTpAQATycFipsHCt0Xw9DmsxsJoFnxkw/1ptNXUSrs2/JpxqMC76mhbEZavnLhzweNZ7ZyyepvoBkUIJK60Qs03LOhtH58yNuo4riNcsWvBDmXtp+khuItPBUSl+xTCAmkhUOaV1ZgmiVfZGVZPP1aEm7W3Uyf+NZhaS0imc/3qDbQmeZ+rMbWPXjlSwcBTiHDV+YbCUj6Zn9f59tEfeW5p746LctVEJXXS4pZvUn37vDgX2kmiG92QtYw/CQ0q59PM0IzOZlBlOw9mkZKJf8m5vWhQj7dKAf8CR0JdaiTPukZa1UyoExQ8uBp5ovRPmBH7uIjfhLSTuK5Tg5qmsFwKfe5MFEvSLzMAqZM/ky0EmWaMAyR6tIg3N7BChEoR6lLDRw7bXQXrYKJ6sBsVwtyiuOpD1PIzSS1hQk3hxgvkdcbbVDZrAYa67fCdWdrrOFKPgQxtOi+HAdSesRenzCBEzaYfQgymrEWvabJHWCIwAkMS670cvnCZZfgOdJr8B/5n+yMzMlfo539m9LLpnf+kxba6dFlMgGsC3atsjJrGJ+6CY/oDtfmbeePUpMWjWRhIHaQabB9H0Ex3edExNGGmhY0gnHvFdgDD172n/xzFZX1w3WWCVUPxNIbVS0OyqV8OsHH55m78wsjBPGv1cfOnbvlSkJ8vUsRCRn0j+wm9STbBV1jL0RdDCq2JiWhJhvUsgQ/uQFiHIYVMloaYLWWj4A7ihNZmKiH3P4CZ/T9Vs2pJahV9rUcnvxxJ2pWDtSIw5pk4nfWLLUPoK5t/lYwZNb6KnsAwFLfeQXPFtFMgXX2NM9qZmGBTVwP7yQA36eU8SzFDq3elTx5VxQlGyHU7Wj2SfXropvgZskWfx1i0+8ZEmfW9P7JJ8NXl/lDvz5rAS+OMPCirEmQ6eoWRht3FP5Uau9BAYV7LuJPN8+m4p8RCw3dCd2Tiq2LFzFYe8n558+BkdLAZ2xpe2GE1GueUhqJkBJYzf/kmeCrefP40zAjoRNIo4O+QA5TyJ3CvycKven5rUzv/yRmHhvznxfW0hCVQf4dbFTMZOquOKb4Ms1RAfKdKj+55CozaT7UhbGiO6SKaeKJ3fw+HNuRyzeVwp9Ce5BQmgZgpoZ0+EAdWxsRt1cm3SSuAPVjSgVqabzkBYTqQRzQmCX1trhufC5sp0lfzmHANVpDNji+2zHILwpVmO8/+FGHVV8TDDfqNTKN33Y4jr0lEwRlUpp4/uyLQ6S3AU6SIPVP8XRKGWhFXm3GXI1cdm5YD09c9u1ainGGlQ6VPTgXIHsVMEHYFI675CIKC1FIerwUETtI2FbjNXK3AXY1mWDvTBIaxEUlHyUxCDWlZS8V9BYHzv/3+Fb09EoPy6cUxdGTmdPfksNsepddSQ4JUkPy24HgXFfCDeYYln/8Vj7F/IyVttkMjZh2fnHwlX9vXZl2dpCExXb0hwh56OzPOCBmvgp1NAFuwZC7gNBHkTJvRgAPzgYkY6RtVnWqMWzVnDfWYE8yf9oYTDXbbS5tuv11Dq57WRTwxNdIMi6k7PjqlBtuEyDo0yhP4zNu9ef/wDd/bx5DC3EJCB57u2M5qer0tJ0n3Bgs2QnkOdrpNaXIte9jGvVJGez/dmy2UiY0ox32X6qjJKzZusZ+kXJAItJ78b17TYSFjgnEsVXgsS6BMDiHNOU66XglamqyCmmndFNokLTosYmCg61KpfilcfB2yu71CGGFR3xDdW0BNFFBDNrFoBWGI9apPTZcKzfTqYDG1qAMB5F9FqHQzm+yflNrgeSBEW+BqVWW74dQeSiDZt9eQ0t+issVDyATDegaMMml4VzBaoS77Us3pP6g7hdCqy1zGZt8Ph2Un16gdpb0zpZeHk38acZkPrPdYnnXfpcg3Lrjht8IAp3s1/NxkpYvRaKG/X6vKOT/jEvHAKezTtBUo1IaNvzjSZx5ar7i2mogbHGVrmMwJN3v1idPVTsj/HzSZTUnYPS0epVh6tutFKadgShamHwwYymZMaQnB6ow5cqfHAkiubN04lsFawSa6YVUT0x9sc29F6PVcPuVS9iCFN9QjIvwBEo1J2hRm/9y1Zjol7TttO4ABaphEbvyLBN+CLTWswLUzqMCcplAtmWxtAsTCT1JvaDc6lhpmRe8c/s7RMzdPEyE4rkaIdeb640dig0U8pCDXUoAhXOhDStBbxQyBVNS9ucQjtGRdl5oLUGXPOZtetVl2KJg37UVAG5QT2qba5P4zFbiwpnwp6LtVc5aVvdrbdP95+rvqvsVTi14v/mClVO6a5vosfYSpdok+hQpGp7YZiQyK/BrROytlxEd02HEg/ltwD7tMBC40FGjTAmO+8cyjpLaQMxpYm8k4sNti4EIaASh0nok4+l2Pd9koRbNG/fM54KEAeXBnvjJowM3OXrmeIjTjbtAoOyclnry7mtFszvkDMzb7LCAOLFsUdyb/3V3Gb20x8jWJ2XpxnmozEk/N0yihGh/+uScW73z6DJw0/6EC8kcVdWPmVjTQYjDturgmUQmkcqdd7fvWqoCM41vJTF5YIdLjVItoM4o7ZOyilxjE7wdutiZ6aZ4Xuv85wWyGseOTTuRk73mIPUAX7F+qomkowca7zdmH8KFYr3cJQ5WOjnYeT2qvO0GKni5/CQ/7wfP7mVtZoDnHsrMttdpL+1HeVWe3NDmRPZ3ffD1v50qxX3yyR3QPgvhmGFVRoPjVj7sVdjHHprTIw7osxeOyiAL2OWYfcQDqRYdxsH3wU1xDwWKo2R7phCeIEVvaZSiHT/NOeHl+sTta1AhdV3VOAf2MCUe4mJM/UbnkxtlrWfhHDmneeMp4FTLiq2VeBMNzSpFcX25kXTCOURog6v66UaOarh5YOEyRTc5EuA610MFyWRZzFTJ1cQ1oSEKn1Z095T7rAeLEOQulue0SgEnoivf2Da2njzdziZZBAvbXm3LBk5CvPl1xwRz/N86NwenJ0/ghpExX3V47dZhLXofaI3DIVtKBZG/PZT9krU1hIFoSLltWxcIYbyX12LyHqqKuY4xWDBmJ5reQXcVxSg0cDfc4MPfyvQk9pHlQD9Lk2jx2YBetvyNW0oAGAh6gdBCk1QTI05zPRqjRzPgZrqQIFqVnyjfU+WO/AOHiw3CPvPRc2HjBqDrXa3q2XJVpExJo7rBGHxzhYLzHxIXNDGeJd6PVwEi/dq9xl3aE0dZCXOy3YlmKVdwzEp/7fc7M2xUByYWsJWMT32mZSyM/SUQ+TBCkXuCRY/U0fGQvef6wiG4pyZL2sFTm6WjAcmxpqvzXAvGENircsOJUr/OV97lartHVQdNpjf9zIBvzUM5WnWOhDsZDWa6qnZfiZa4rzdbrpxTMbJH18zvh98/mGezu9stgwWK1kg6XNCkmoeZxcsVnVXOQDR/KQNyKGQnWVsqZLHndmbCu/ZDq+Gp+gXbf6JwdJ4Wdr5m/C37qHnxaLP2DmKFF/+TGV3utwtWDEkxd5cUGtH0DoHjJlZPTKCSMnlfJlIfDBRXty8/VerPCPmRVMQxSZGuXQffZEZeeVBAdqsB8oO89sswR/+VGOXgTpGb6wkeGFTcZlT4Uh6UVANquZGbQhrfzrA+59tqVOdv7aQ6dIBbkfMM5hAiTUXwaVrVdEwq6655wiN2JYgdGdsC7MTRgLGxVQRxQl3Fmq1OK7btuxR7LEqaiC72d+fFp42N9WLT/rH0sdTTBVmgm7za/vUVhaqO1cpGGE9Qf9tgPfFD1bEeMk/HgKfh8yZl7GXeu8qc5Jb7zMIgB8ZOM+zA5LkPsWRz7Itcww0eohlDM60P3mxNJyamgVlUeHPtiLGhnbnCmDWHMCI4jPxZ5xa7Pe6+wufN0fBNCLhXy4uCJfyreQId2xwtQDRuzPtOV3gclPRgF26q14B76xbt6X9wpGZTPJeg0usGXyP3VkNptGOScF7bicKdPoPa8aX1szErAtXE9AHowJOzRY9/gYvVM05N6ASj2lsuZeXDCnU4szmWSoclGerulnrANY4ySb4iA6hML8B2x/fB2LRDuuXjlfxmyk7EQkv2FDLQeqlgAhf+UmFpcu7sBKnqE7D32/u0AaaS4UnYncQCMUId8v2x5j+OIjEqxVJUyqOejy9GesPB9iedP/P4l+FBP7qTWHEK1euR6LSoTSr4djVDeOnLVVJDihOMBmUDKM8mVYBPKgtK4FBygYl3ogkzD5ADKoEsP+fH4lPmnClbU/FqvbMwVq0Tq8nE79rYBVTCzEK2BnRqm0nLv40tzZwwG4n2sxi98MX9q6o8qH59RYXGvVkuV0m9S0IBPkmuZVXhk1b/h0cHampDMWhABDKWZSAFe2jyqmI4JFyESLlZTuK0FRctpFQt7RINI+FoidSFpoxpfKnLw9bMIejJJr1nnoRiZqqCcySCf9NUpWRS8JyWojj+zEJjxkemjS5L0gFXPoPPu+1qDkcjQRkrnBvXSL1tqu+mw1ErGaW4iiPDVLf3Ix2/lQFVtdMcKLFjNZLyREUGnOQax+2F/EOFSduZQmgJO/+IfaPk+pLeZE2AnlpmTqMFI8CVzsMkNwEtE9YaGVmG6ne+gV+MfClCD1OJndQRqva+I2IKPNRbXSlN9dTNtbCmpMZJESM5MS6U8oGgOYUTF/VYI3UK8MrNHfh0Q3+NiJW55HopbEB6VM+sfcy8gek4F8Uu5gs524q8+qUpYKKefglU+wvipNrTA5IzjdDL4lcCJMuVgF+V6Rv3Z7RF7triLxi6gqERauxOLzJvifyOrc2L6awghbpXe9D/zp4/hI9kfDbZee7HI7IJ+xzdikW98fnSwpjHxtZqrDW1OT6xaGh2StvDwXaUmbTuPTo6/XEEvmFuPhXydaqyGmOhp7Q7v8gnJx3fgTaUkvOZUeKlFSeZDG7eT2cYPNCmIYFBxbnwd+Tx1Fqtn8jJf9bX8SYtSvVPAbEC+c9SFQHYQCPc5LCFdHC3DzJr8kPcw2jp2hkdyOhqcfBSux7F3GnV+dBZwam+xRodwbGSuj2b+MGtZ4BqjaCYFzSX/YGZ2BLGZCGOhduqIwQn89cjLfphdU/zoUpSOMMPAsZKvL+zx6//FbDqlTJiftO2CaxmO+bh/b72J/D1jJ5I+7+aQOisstdTLN4DK0RgMYHb9grJYTZBobkfiQEEumRJxd0wbqcYI5H5rn1a4IFbBmC56xS4cvFVfgb3/9+vNs7vdj/3tRLZ1WW44aa4sUJFceX74prlTTXCTXWCKePm+Mr6yI5/zWNwOz+K7l3lcTB/9VchYe7iWzUVk+3s2++O3ZjNrMIxVplUTYyUWrVg1D7DMByIVxSllLkiDwrGTVXMIZM3+W1cYGbquwjLHI6GMNIBd+UN3MHiRQTulZzU8TvFHBWTa6lI9DFK985WyHw/NHdGRV7NQRPCVL32eVPEDof7iNCTWy4p+brOW0LfrOXJvw+qO2P0lKw0yewSJmIQcrQfWLF8rehimYHW6IIG5V6ArFsDiX7tNuIX0b4Y2yRGXseG2Kcd5bbt2faNdr5MwISdbgzy0C1xSYjHDUTmbWsxE1qAON2Ybi5GLLgy2t8Dr3O1Ifv1iFbUoFhVNHb+SgiqYmhxFRV0hBrhcmEWNIWuRTU30dsMflwGeuhdxxJVzFlfmmhnS/STg19W7uh/hF92CWvezBBw5BoRT5iMyLh6oWqz+omX5V+qKe5nhBt7zY5NFyUFlqEYbp0JDckUNugz+ItFNa8QGCnW5a64jQ1YSDqlmoAaPwBa5V71CG3VcF83r2R06ukdU2Ssvbhh7zyVwxaoaEBWAcMkJ2vxMKvnSKeFkh5panCkKKKBce2l5RMizfZ2JVxqlbEWmnZsWY9qvH/Cezvei7bidPSC6RGkTGItSa0klRznIIIJRKXoLMj97X1H6/g6GX0nkDgqQ2vd5bJ5wSl3+g4H+W6Z6k6xdr5x6FMD3sTS8jSbzva3qKJ/TzBUSaUgHg2wz9pOpHvN2nDrUVoxJifPEoA/X5I78m6+zRxj7Ls/EW/a2hdL2NsSxedKrubvIrsM7UiytqWW5bM3qVdOWlT9dacXgoms9CD+6GtwmZNU6mnmb3NaRioKPXQVotcwLIc8YF/8LrSQt76zHKmDyi5r53PF8Lx9EuJ632upA02s637yac3BRKH9Mwys61eMSCt0Or9UE0D9P/PuZGNScLmrOdolj+q5cmxQ/tiU4mtWMTQoa65xtHZUsgO4PfIyPKwnMA2tNl+sltrDvQHSvdTBSUZQVfVbMYdflUsZ3XNOubtX6DsZ+8+68HBoxeWf+NZ1R/w0YGdQJWlqmINvnot7X85xd7Ex9uILyIwNip9wYNGiPXHDZCklRRQitdIYUhyesZ/yY1pe4mhlqEg/DqVWA+XmeNc1sOZFeCrlZ+d8QzormPi2oIvg/ayInYNvNSNK1U0KxARL8OsZgHEJ1I+QRbl+nA4hm3ITkbjNRfC1QEI2dy7wXeGtxczaKcMJeq7GKkT+BemCTTljWRye1Xt3j5offZG76g+dBQGmEOzAlGApSDDS2eEjBpys0JIULAplIdFhQQObA2muyon5QAdiHHTtL84QUKeVrnEZ9dhxPq6SFKKQyiIIkpwmlsH6Mec+gV1qcskpFWJbhKkEbh17zOecIHDwEu6BxeRL+OmwES4fWU93hD+ykkNUaDqrISdK78oD0HseBneFwCwqcaEaeF7wVb5UNmumHM/pN49JrUIFEX1cjP2tA0VnHkarZsYM1BpoqUXL/G9Uj6rWOXrcwlqleFmN+c57V2bt2S/PoY9aOnhDqVJ2deguxg3r/KK1q9td7YtSV/R4WWq03cnZFnWpVFb61pW0/jJRsRG9Ft1vGi/UIEBl31yTAje/8Gtead2kSo8WxluUyCqnJzJbW+4KAuNL6a9qjq3rBEfc0IWedq5xycVkcMAl52dZAQ2gsk9ll1q/2Ydxxj7MeMekEbjGOfQCBWqcZicywfnWXHyNkse4YDRgzYx3PRqrkVYjXZ2CM/mKlEZOV8mBJFUwHkresqWx/gAk5uxQ0dzElE+l65kEHBOpeEvKuYBQqVjAG32oScdNWCpUJtF3Jmk7BvVJG73XRNkWRqMkp/0ioEDwsavFqlnQKc80Tmu1D5Ykgcg64UcaPbw/2e4h7q8S2j1hzMn15m+c3/McjYU+eI4FCRj0AdsERwsRAdhY7fuZOUWK9KG4cNTtASXa+Eq81KCumwH7mqdI2qWO/93yiDeZ0hBEmV7zCJNWNR4THFSc8ARPtiP+HJLSTKy6kYZS52lcU1+vIhD2ZK8xWjTYyuLw66QNoeZlQGw/bsVEUjgvO4PzOWWH8Cmvv5aVpsrGfW8fbS7bYMe5J+Qf7CsMxR+f97hktDxrANP6ZgNPGEefIpNnqDCoG+tCYqWTfTsWThvvYmhGYmXkTPUM/jH2+G6cUO6FLp7Rjsu1zPAiOrylRr6hTwTamKqQM0PcOYKALwlO3yLjV/VjXqQFW31Its0Yu+aOX7R3WPuMT9MR8y3ojqp/iIs43zbvgyGX8b8xv99A+ukXyo1PZeChMh4y5ZrtqwJrXU7SdTtEF+5gXx9qtVH/O1yc90QoudgGswDvSEmckVA7/RgnSfCQMe9xMSdM17eTzeL3za0yA3zh9R87pq0L8hz0Wb9i5e8NeiiLgVXcH33wHhAIfaKAeekjDOn7upHYQqThNBY4qGLKqsikHzeH6Ldf0HcMqd4Qq6rKwWCD8UFPSiQuH9FBroQnGednwQQesMLV0EaPcAcchqfL/dO1bQxdwyBMUv72VsakddPyvez8vyFgKbtKzSXG4E/ABI9dAqnGM8uhef9TISInYQJlemllHcNKDBnE660a6I5VybHvr45urydL2nbdDfZejvVtvAK4R2v0rE0/TguwD91XCLJKH2ab5JRdexkYLo+RjmAtd7fWsZHbXh5hw+Gu5ANpynTgtxLaCGlK2WDF2mf3GdZhBNQK0L7WKHBLEZFTnJAnj5aE8IOuMoB0meX6Zh0deBx53ocwMZ6DSi4gSpxfDwKMSqkV/EB6LWUtD8RhJdPJf1Ujmyu6/mTKbluVRuW+S58TLIfAG/sPCVVZqQmeXCjRG28W8RcODHpKFvE2r7t1mllrfaqIAVV37KYnGPGkMjauNlCFProt5GRWBQ/rJGRXaZVzKZcjwUyxhQaq90L1bU7/QJN/PpM4wPWUMV6pHYQhzrUxroUlz0VTrFAjG0sGDA7TAv5KgRi+XcM+4GYb4fMqMvB6Taq6xzdKsLcymvug+2xJUIa3d/7EfoyTOKqjVnNDzmlmPX2pi7n48dnb8M4oOOUMn4mPWOPA5p3br/EfeOwHD7jW3brupBaGh3A/DXfXLosblweHk0qU5CnunByEvNVorAwPUg63aDTK2W6v9hXDdGvyzuJnKhhZV4JI0mfRUlHBOEBN9S6yLchbo242KKTaPxWIddi5vKt4wuzb6+Ez5ByQZisrjtwC8aTzTroPU533vo3C69qunFOI3jsuGdIg5lSNE14QFbnxc0imgAKpsDpEV/dyd6O3z2cDK9Exz1cnqM+Qi3JVckRMD5kWddk5l99z8pgyNN4+W3noj3ff4krmN+QDYo12SRnNPQ5E62lOSf1yvw1lKEiE0uF+nvGf6xp3OzQApA6sZouIKV+23Oy4xcr3K9GTkkPIUfGbn8dqAezaDWzVtfzBz4GxyoPD2TNz7ExzbNEmlzy7NpVmECKUlWvJxVv4YO7/1IsV1V0b6CU0odCLVnQq02zKEREVcBUUyuG85OM6x3SSl+Scaz8npLDurABgFTT2AU5QxYiFR4Z+zrbdL/QO8Gyl4T0kgwD7mMIHb9Abw4/NzVdurMxDtK8Q3D+ddJBLMzIOkTtxOAa/WcAVVEEVy+Ek+iHSHvw0CY6RApfD1IV+iIhnEZe7uf124wfuN/IgXR590hqsxm7m5E24r+mjCclH92YFukxpb+F1pj4G9HVu38a+F1uBPq/X9q4LA4IFAbPkA0mq8NTqnyyyYHQ48yClMgGXoF2HzCt4SbKXhw10PpAZNvwSiTdZBB96CNJCq7fC+KY+VWrjlhkTHGXn9Ldmry38Vc3o5KDf4qIwH943LapeNXI6ZpPYQXqxEkbPHphIAyaU1UjSBIits6qeLQyxq5wecUh6Xj+cEJZNdAZ9pUcxJyXcTnSOC1B9rWKkCIp3v6pVwiNhd1WBUUXmOSLV2HYRfO9Mqs6EU9mP/NA4ZfeiLXKc6qYAGFZfUz299xwc8H0fkzcKaxkLNgNvSkeeDUU21M112G7FjCkPDqJX2dvw8aAb6FPrR4IFmENNSaz5D2jNZpsW3ppK+Ljf245CiFLllTp7RyMJ3nW3vm27WoxOBbZqf/zwHCE/IlkdgshnN2seCfOqxQHN1seqG0ywaL7dVlHGOwF7BBR+Rj+epe6QHIIfacl7RR1/AMHwPPNsD5D0hHxt2pcqXJD6eD7WKNXWKjDzc71ZE/XlgzskyfCfiNRopa3I7vktc5IEnhkjkXvsJUxl+J5midsCtO/pKDVk25Ab5xUhHTCbXFPQiEqLgq0QJd7MfzxtVKFHXSxFCvunXqudxkfBqlNVm0KP4rpt9hyktUOaKo+eNPC8kdWdkWjfBmjMu+5pjK/1xugnUnOR9Q+mvusNaxEsE3NtRZl1QMUHuc9nQOSveAtChmcSX0lDbpTDktCEqJE6v2u5jb8/eUCB2RJXOYhYj0KzPptwOOO46iIUXdy3KTVB7KpYRuqUA1ehe6BiGAtvOycnkfdPi7azA2/eoMWJOxmz/YCtBRXqEH7qd8WRw3xswMyI5SyBsuRQmHqjwJsxR+BeSYSqbmdL3uObE2l/rzm65Am3y7akOW1DFvb9FPqm0TpQGQuoY7pAdj+4QobCzoG8K+3zAD5AUVTkEPlyAL6JagnEz9ixvuPv/FXX9RT+CYnjeGDM7s8ApMnHv0qgz4fVShmvEsn+Qj+wf6n7CYZdMvQ8lwz4e8TpYTKBKM30PKjbRxnQJgViu1KHh0VfmMI1ENf4hBWa+qwmBR4TRmmnlaaRHmTYVYh62YF+scJF1aQNKhgRHxJczZzvuwW6H6Z5RaHEdM0lwm+7vDxT5lEaOxd6cNEuvzyYj3JinJIkHbiAPQL5vQYBKrSE7cH+QRXRUbTRUlTTmPytlP2eNB5xGFFxHtXVMn0Xp7z+sD4qcaYZmo/FnQ8/UayI58cOSR9Ql3Amm0XJDEwwc9Ilrh8I3cgYh/fqA9VEbXp1IwjRmWP7jAyE82SRNJEP7w2Xjn0uql7kILr4rBGstyWd+jvfA58nWBiYzwLToBUK4/SLenyYyp5YHhybyvBVBS483D8KSqraOHw9+GtUOEu+JC8GaEr926qPJmiZYnKTsy7jM2qBwd6J4/Ic4ZUtMf3V+VsC0PYl25QqrMlnFQpmjGE4R7jPRiXDjGIUfYZB/vHa0I8gHVqdM9qtT3JuPoJ1wNqww7WPmlN6Ti6g/9ZRCqzm/s3Ik7yupfaxOmHUxbnT+K4rQqnrcudFZhNr4Bw+pyr6tj89+NdY2aFcRO7GKwpR5YKpVpfLNBbo3u1fExRbMhT8SJmXWGz/BYaeydA9pHuP/kxbxuXEd8U2duCyzyfwpJJtvS/iDq0LTM45huu+9BsggCtMSjNweix2Wl92mkuKjuFiBLVY8abQqasn9ftUqSJGQvHK+mziSjzvqfMRJRt0FI2iX5rQwd4k89lM0jLjr1ksPB6qHDXmFxyBVhfc3q3ZT3VlAq1DxDvVlRMFPzgzLuIDEEgOeY9OMJUu/0NboQvT7md7WuGu1jesDw1wKFX1OaYT2qdZ7348d0iQzF8WkhK7CBENjCj27uhtZ3lMBZejVyICU9qZl63PePUMc4fvVZNbXvT30oHoQkO+U0zadl+Rk/aQKPuzfVGvTHl2wxZWrgFDEmVcxBrNxCOb1O9NVTKcgSpgAKMruZWTdTfRcz9pweNVBFR2eRxhMFzBnzGU8jCd0vyQnC1G9bFDpc4c9TS5DlGEj+eiApgRe+kjJ96SNb11Hhl0LyUXdrDalfhIeFmG7AYrqEUMIbY7VTB4BptAjGn8o5/y8zAUIeFSuMnjrG3R1OxAtIUJwVr7sS8oDVZhBlA1plKfPYZnoIOPp/9VTiNyDwiNpAr9Z8wrn02+PP3bP9/uKLu0v2xaEs4TfxsU5p7bj8ZeL6b3KOv/Gu8C6C85RbuOyIqgcqFN6Ki7XwAST/Ld9gALkoSBpsu8urMBbR4NY8ZfLTmcxFtdP6lRF4Lpu+alJCyFNIRG16P5PAzb63NUMF52tx4DAYmpk99/6UIWvk1uHS2JDOuq7gPsqBgDc2ZZ8zrrAbIgYH9t6MQ01ZVxv9xeY8+fOnuJ2u/N0M/nanRyPSp6QZhcICFMPyYxBNyMgeYAkfyrJ+eJEkJPwastoLhHondcT1ZThbEeuMk5GHqUoM7acj1QUHcPdmzJH15Q/CTXLrhNtRJdXL+lWTjus5F44b79dbrvtjVLYVbuhwLkmFyIVbNM4SwBf4Qr/Oxcny/kfeQn7fn9ctwvTRj3S6jmCmiJVZ2+GrJuaZ1yO5ly6yl5o6D+lVY4wjDmzOo8jtvCC0umWcP2flUHur0ccJXukwkJq9R1nRbYfMBxanftfK+WOobCSoZrPxMcwBZvtBw6H7XhGEA8WgQAcM3nPBzTwUrHHcyo7rkf9EQa9p1d2OukJvzOlLrT58gRs4f8lK/tnZ6OSHgf0GshbInOZLnToy1GA/YCNcQpeTSU+IM2OSeumiWndR9GF5k8h8q0BnP4YHakVP3np0YCKLXFytOHPVqBna+RS46t7yjCPfmiix+NkWhXKwxGHEPaDd9Q9h/nR4GNAKLljl6sXpldobjud5fDeA0QBQ43gl8A2H81Ai6c8taP5HsY1kap8L81pITiq52MnX2Zjt0cUCLben8cnnMQQqpXayU6LfQWL4Y+MrxZEp+G7qEYw496baJ4S6SiH9ANxWpFI6BCeNelzVlGP0hjfiXdBbGI5ILAnAat85Epe0OViGmjxkXlXKX7VIFieOX69IBBJctWOS+l7Dt4E54Cd3oPiGXlgCZvNtCByIK8L9s0i0mqR5wRxAB3RVRx4AIzxaI7Is6VAwWVFFBf0JOZx/ZlmA5bDE5SG0hYdvxRa10gS1UzIlJTI7rDjHBE5lYli6MR2Bwnt3pVwoKULpyUcrwq4AOR+CJktOtpWInS5vT6uZqCsJGmfZG7h0lUI4SAe22PYB3nYDG5NnaIskZR2wHNmL+GGWEQmsKSYmdSlGS2xWgSXo86ITCtFkgUp3VBQ+gP71l9vC+bMKO4NzVfmdImifNo2y6dylEgxe3rP3lKeEnSvMDYcZkXTcMpF/jqX+XVZemy2l3mhLasVCXAJXR4V/lKZkDKbF30IIo68uE0FFUi5G/nLKuCqEkFgZXccFwhxpL3BK8+0X0Ovxm7jCkuaMcXmYQZbqKxMAC5sDYbhiEwQWuqadtuu2Ex0LmQy/IVVqXtZclitHtnERUsFUgaUyc2dAGVP6GLDd3gyD8r9uFVgtPd6wNDUTVS5iBW7VTd5UMJh+OxHjoQCq0XIKhaqC5NavvLfUGQ768YZb13QpUabFFPrdwpgbhpy19Kb7St1F26CFMiTOCaZ0NYJ842Xfrm46+/vPb9IgHPJk9FAL72QTW4+SIyIg/KdTvlc7vMj/qPXzNOW4b9VgjMr5IMGnW7S3KdJcGZEcthda6MEDmKCq/iTTk5IXXuTQ5MMltZhav3cWJJ7P8y3Z93pGC9wHrYN/3iRR8KVXvT5wXJBf1xrwyuwqFfNSgfRiPpcSfNkrvcBJpxelbE1k2Im6aWDASR8d0aP2PsHe0l3FqCeCsXcWP8QC6d8pMxQvYVKr3mQP2DFQh5Sso68rL0NlC+DWsyzcsDrA7s8FOuW94JBT8Ma/FS1jQTtt7SDx+KqqpL19zdmBYiBgQtMl1XRfJAiSFkSQMahJ9n+vyB1fn4/FrLsQvUg8+PBoSdKCiy4cYduNW0W6xhpzT4GLM5tGQE+RT9aQoYlHYBpaeze0ClA26Y4pfrMGEwlampMAhdk+I5dtgXxyaGkY+/V1mmX0rj3V2j0p8L4yH6w5OTaaAuSQ6kRjXbmobqwqVx+tBNf/Ib2nucjaCUBkXDPZt6HQnHuMS3O+A33MR1eAciCw5MhCQHm8dsy/GtJTKUAR4Tj4midmHZBqzchgO98Xi19uQukqOQ39g4lvGWpkiqF5hLa43FaK3I3UWHTNtkFr2vyl0HowC42FAXHqT2v66XH9+H319CT/83e5Kw0bE3qCJVskDmynelz8O6XGKz7qf35KmGcpTj+tqBMBZXptMHggTZ1AvrWJbnnwgMMXRsat6/4Jab5QoLghtFpGfxaNAemFOrk5AJJ/W7VgqFVLuvC0wupWWuGuDPu3jlPrMIo9wrFOzhKbhXmDtGgLayaHiS4ZKBkM26QF4uwVsJ62lSPTdnY63rcNTxfxdhJLvZq1LeeD75z3lkLBxcKPsnttVpNB9sl4VWlWZVifE29cI5MT1OKuuHBVfO8GDJufqs99eykugHtR1N9QsbofkpvZnrlSkxgdUC7r9CUzul0MMDnZ+G6n5a+wmscQSIcldXsB0OcUCA/9sS/gKzyIAK7modZkQ3KavC1/YLuWWjupjVJAsOX9SzcFnL9tdb+3pxT35PNSzimOWpczWUejoUnkReoWSXVK3BNY+NWEnVBXtt3tQ//NetIz592udNNmpc3fSJfB9m2pJhHq/9z+xgqkUuqzSsY8169+9sBGi+6R9/Skm6/+ComQs//3K+G6Y/duVfCW6FGgITSZSGIpCjTqaWeO+78UqzPFikN1LGvKJTCNq4gtbFWdwTfGohGps0uvg78dZfL8em3nHud56saEZPqZeq+otjNOcNKXWMi0habWqvckAPKERKcddrzbuwcvXXhT/qwQDktZPCbbZifQiX3RvA/IenHS+8R80r0zdE6BKslYC+71ER7gIRGAjnEgmZQdEdnG1eOCI4bcU1OgagfIJbbDxL9Vg82EpSPVqxzgixKWiVE9OQVqXC59wYcQk/B/Xcey1VG4EEuKHSOhwr9ie7RMpTV9K3tdhpwUht8XDykGoF456w6HeynHRWydVPWN0jhN5tiNa+77LI+flNMtvCzySLgODJ9LKKCabIeMu3BR8tslsr78rAjffCu8KBNxxTheWXC32Tk0UX3DOuAVim5RLgHfBtKb/G6K2Ap25iUC5bER62nHep3agEcV9VfwLxZY/PmIIMFDNLXESkVsFd3Sbl0HNYeyIdUMMPoVkOvWo0m0OVqnsoBWpbDnT3hxrewz/cYo3npOVlJSQNYUhtRys9dorPHQIGnabbm4LfU0ku27GmdUyunP0ptq58ZuLeqm2w5mmUd81jrwsgpC6KZd7psnVVR2Z49NDnXQX+rcANFZBWiT13eZC4AWj4PwmQLA8bN/MkG4WPfwUXNw/45uxMCBYWSUlLUFWVpvS+C0/iYga0n6D3nmP/TwuUOHocD97D6Z/FAEgXU6n0YYOmIM4LOduoZjy0NXofCcbq+ExSkAVV5PuXp6hxamb3aXZvmHFgzn0ALd32udgZIMhCA6gYThUTHj0K6XWZ6hl5XmROFQqGWffo6npv/cCbgBo4NDHOFfRRDmoaAjNSNyCOLk22TMm7ClwgeBQax8Io/yvHh5oBQ+y/1Sx8GKhHVOlNGExIqX8hA3nls8DP1PH+RoTjm5LiZGTv3P4vartNlBxXtqTuV983i3fYAKK565brf7tTN7jA5J5LMAEL5BssdtbSkEBhTBerx574Tb0sFfCJYR4TC6pw8vtUsullazoHnv6G2ZGCWXOVrTdUhcrv74vPw8mTZ0DxPUqsK+1yvUV0vGfOkeECsbHINLWaH6PSKgPLaKzYonvQcThygnzUNSrmgM6h0/37ww6aMzGLJaz/BPzlZAuv77FEcDgLRx5wp5SSoCo2kk9ec3uGvZ05d6N2+cVXow4Z1YBsXjsiaO1WQbV8sXntvr5aCYobi+FFlrXqQ62cBtvCLtoeoovbKgI1VqHY1vebzL3dEzgAdvACDz502p2JVt2cIQN33jOtqt7/qQHQSDWFqk89gG46GnQMlzImF2vLPXkH6c7CwoWIPNGfql0HcZmwK7ajd2+ysLOZx/osy1zl1I9YtUDhU3Kk12kpP01khgICWZUmxszE3pstXlfm88yAN9l148gGB/5NumXUpvqWOz0RaVLpL2S3+Wx5LjvnB79hqb8zWqloYpoR4/prxsPvyBmdcFc41x80bCTp6K+RrzG5PN7F+JP7yfezYREx70f9Myx3jMOAT4Pmm4o5eoCANzT48eu0kOkd9i0ZcXJmLa6Ckc/blrMT7Zt89wbPDTYvd35L6g+INBLaLHdiSNBYCuflP1o1XoMvnQ45Jxm00wNqxz69Zh+YSwmGW32kUskzdBp76YjWAsVIpF3EjAA+IqFIoyIM1GJLNBvflxb+6kxxGJd92XU/1BRayhzWV89ktEk0FHuNuv2minppwPCMIYuq7lzNOWSdjsnt1zuF+f55eHx+g0YiDT/d30LCqeOy+/WBSSo9E5Ri6yXy5jm1Ht1fyw+KmDOjpEJe/f1N0FiVDBi5QwVCoM9z1NSDATgA5gU5szN34GGgMzZacAZnscmuJcSABdF8dghuXAdmqKn71kowcLNhqf3sRNw4r+orYVGf92GWvoe5xk4bvMlmw/HdKuTiSmL7wYovJTaO47KYNVGzZerBDRJE71zqL79X833s1tGl7vs9lFKX1EIDpomG1TH8xm0tQN8rSbuCVUr0ny99H6QNRDlHExU9uqt2iwnQbn2S+lmi0FWA/CcsGlkqdFtz8uJEmm5tqNCKLIMADEP/OEWDIccvaN9xf2z03PeBwGxxw+y4r4IfWNPvTq4TQU66sJvLjWFfafOdUtPvoLChvXy99eK45863f+3uhXt9S9dy9SLE0kOAg+e8zZa5qI+lVmrUcP2KvE01WT6fJzxOInOdHTbgBKN/tj7lSpRi4TrcCSQ7UcB2DL+AmaNX3GzBgJRxA1jdhXggPv9vuncwvtCaU91mZ+h88TxuGI8M14xLACrGiUhPtRTyfeTtRPfzBi/UhmIJt/obW7TgoxyHckqS7UD16M3MFpG/CF/GUeO29b1tPVgg/geqbcjgUvEgiC//YEygeV+k5utz6XmZvJsnhIxSU+7jixacv+mtvv8b/wJd8+XueVeWXSLwWMfzKCeC6NQgJwqU7Kf2jAE6Zb1Rp423RKx7chLzxT/hrheAnmW030mCMx/PgK2sUJALK4ImN3E9t7SGSSJSKQ+QpTc8Aj+2spJlQbX+dN2OtU1GezdTsmq+fPA1rlUUqpm7gZpWp/pgTAlGmrCxmEeM5fLitT9SXGhR1aDBKGPg4b0dLam4XUFILtz2hdvHEvGTfppet9SWcmy3uIBtsq6KUAUeINLqRyAp9b9GNtSIu6BQClMOqg5mptNuAF8RXmqjbN/0ZuzL+2TSpy+oBxH5u7oS5Y2hNYMHJ04RamIQsi0/a606HeQmPqfRIV7nnlvxkRGET2jp10ZGYjihW5mM7nzK/NCY5QoxxC1T6i14KtlaQ0G8YNvlicBqtXRjo+a6x/gPW43um/2xXA4pEI73sVLIftl8dBhlBFoj9/Ihn8lExw7GGD9FlL48WMoY+mZXznlyErbKi8dnd88Fud13MrsYFVd/XHBieZenXJsFLZekUFL7l9ByYGToxuVmPWcYvMdQyBtg7sfEj/GkHJhWKIyerUL8EJJoenIOJJEsdoqrdaq+Dz9uN7+XmnC++af3DJ3ztGSKpNyExrQGR62mi3Xsl0suJleYzO9BzWMLdUPJy4+/0H6ph+uPkzPFx+czdbyVw/axaLPKW9QJBDlybm+PBxTUZDhwkjyceKQF82PS3xHOV/Wzj1rsF800gHAJhhcp3tuj7OwbGlKzNFbJh6wz+kaQv6xLm/AjW51WdQWTGQY5JR203AHyLTqsBAcdexkLXHn5M3Xsko091acZ7Lm1r++JUAeCaI2Nv0+PO+siOzVGv3keHOaI6J7gvHWpUQmjfRrcdFifjqNG0QtNU2iAkN/DYBnsBn7JxPTTqp2wAlCqRx6W2FsaK0bOlLOkczFGFPLbRrfObQX6b/XcKXtaYUFEB89+u3FlRwsGWU5dQvL4RV3jjpKCecm8T7IdIqrFFrjxXS52Qs8GbuBQ6zIqFuWKCJAcvsasaaBT6B4wUSY7rlQNaUMOckxtPS4PaN+DxWRcAu3pstJm7VxF+A8rU9voEiKDvVJzGebSKOitKLxexhukmPJV6X5WtySqxULGaGfvKxkqIYL/qknGZNvEB0fdRR0IZIOeZmHJRJcALbrGyFUW0ReZx9wvYGzkMgwnbIuPqRQuedDDpFsJOp/LfiCeFPAcK+z/UCy+tjZjTn7Z1zYTkZCM0KR30Wn/pAefF2r9OM94RVntqjUnW6a/rngpnCzrCJ24P5MWgnkYgdpIX0b9G9Dnzrzf57SrJ6B9Dpln/pv1QrCKYWein08U4mdKeVA66tlf40uUz7J25RcvwO9LtOMN6et7AgQmQB2cLx9I+F6CThAyBin6KwddGYLakELg3pekMilzXkOPGQIyY0paQOQbEuCVotZdrgcSK1GMD+NmNy7CnTPYUcasm8yCcm2oAA+mmUlKyJWZ6SY47ivGgwyR+iCG85G8y+BrsW+1Jf7AneYtOhESwvzd2wgVesrx+ilg+XQqzwE6ECdVsKUS8C6OSPDjJWvao9/OQs48PdLFzdw+2upgaEZEIsmUMuhMzdAUW82ncYOJa5u+uAw2bdyLAbWWdT8isYpFQ+KyTm4w2+X5kirCgi4IeYu5jOzKECA9vN8giaPtDPsn6sbI2fYW2UZXcTUQDa1POQIy+cnCtCeGj9VDYCT3d9wMkmLR+0aKwEZ+EFzl1B01ZaAhaUWjSRhPCIQhJWtQRXYQIg/6xfhfqOLdoZtYU9bdJ9CoWaFpdZyekGzVl3d3B0jmcuVeIfU28UGofJ8Mga9T+28odr7t529lokhbE8phHLoftoilTpi9XGebQvZFW130YUGnykI0gwW6gyCR8/DmWAu7hpPtjjGHEI6pKwSy94BZFmmbFWyGuBAbIsceZHrlYo4vl6ZPJWUuKR3wXGd7OHKKvNkiDw7E0edLesFCrlqhLgpq0VVykwhvBj2ddBp0+Y+HOe9E4imog8yM0thFbTZyqu5K/0mZiUfb4AbiqBFXAJHIFFd0s5vZnufuUdgyUouxxJr6itwur50PHAS0PzuJp8ZjcuzJfIbz8NwI6eboYUKJ7/0jNLosCprQUm9lbFIwVMq1MmRCG71u00DyPorEY2NEdzzf4P6k4ixnzmHJJ6srT1eEZ3YtIUUdyuMP1tpLZB5SGaU0/HP8RdGonjm8VuQdox+FsAdFaAHzkHlvqjHv0frI+fVSUa6CvWaF1HQ0Ha2rLeXgjWNFbzp4Fcxncxb6Zgh4gGYApMky9Zd2LDeIFCaXGPg5rZVCbPCyATxJmAcT772UpG2ydxFogOxMHvSvdAh15vt5LzkQibMHIEyx++hKAlRBrRC8jXFjeL+53hBV5+EodMmZzOthznluPaWeI6kLaF89dhJTi1thg0uSt7gYc5+f1xhdqlTjH8+y0CYq6xoJOWf7XQo0H90vOLJ+2YW974qWQq/sLoM17v01S51ERyvwQT0Msv0CWZllqtMLDtuVWGJzcn7VtEkV8rYGBmALexdB6/wkJ9gm9+dGfRZEyqzUism685h7Q5Xkuc2v3ksbtVVNW7u9QeqH76Lgs09i7+4RFXrjYkobo7DLP65xbyWpGO03Qf1KuLm3V8P/EFtGk1Ky90vr72WWGItZJx2WJWlyYI94hppbzhM3nuwN/ya/TDJAfon0aenakn5YSHXIk7R7jMc/x3bMNCyJjLyTdY+1twO4SH/uv4mObqTT8el4QVheVzLEwibKrVpDSl2SJtGnqYUIjpZNnUfY8TqUP8zGXv0dA0w6o1egQKzjpgM1mWtg3kNYvBSJkHENZNY4LgusCQcWiIu6JlXIh8UQISv+AeHbU9mV9E0svpXo0ZF28F8jPgMNjivJt5/QOsfJJni8nnMOouIhNS5KASZfBqZ3EwjcNtnOK0SCuOnPCQ9codQDz8icLPls2EwYv/fvVIF+eSlqcjRueKrFdA7I0Yk8IAyERCqdkwVMUDEK1CTiLdnxkdOHKh9riQ4LNUL+0qQVSG7B6dTRUIyRpaJYuJW2drSpngqzwPszzL9ITVF6uBGMqipF++QKxn/KNwQvWithXt+SNciIX/OHR2XMz3QhlUMD8+TJRS2qtM2EG3MtFwluUDzKrJ6eHTSZiNilMpgak3Im9LHtNAep4zMI7e+Qszs23mESLehtNk0o+JowKsFDsUqOk6ygoc+xN8uEQ9Rh4D2je8VbXbX/m/2FC5qabW1CwFqudQwsC2Q1olERsuJx3rvQnv4UJU/z4Rnl6jOV9HOtXmH/+01jX2/mO8ZDkSfFUCjZOkpwFj3DPfoDu3b7Cyauc85GuHwJkV/E6N1rvtpucF30K8FJKMi/bNLV5jylf/NDNyMlR6QNVOv5D57yvKBfjdgB+7/nj7oekLmMP9IAc4aHoOZn8wlY2XUN4bDcmUcavMhyPA8RLGBx7JvI16e36LewfZzPaKgPQLHbGMiMY7LOe6K+D1qAkLxtlOxs6cL2qxpRuV3N6r6iLHpPsVrOd6I7UPBPLBVBS0viSg0wiYnlWUE6Bx5olQbI06ufJ88nVEAiZTPsIrMmVzjttV0LJON8unT2Lcdx8DI7rXJbh6uXclW1VlWayUHn9zJUwHe2tbJazRNC97AmEU0uTED4PDHoouxnPfjyiv3QTgV/C9XHAV+Ce5tOz28axYrtEid6ZpYeXMBFvt05XKsklMIjk0vVIsj+GL6ba9dbW1RfFhs0hfhkJr7DoOBLsS5djg3SPuu0fGP/ppiCR0iz65lCTc0FNlZc17QU8rOF8ONulISVg0FanxKra4FPy/qJRZFlitD+UfDTKYYEooB0rrW6MzFQkS+g72/HNrKr6OhtC7ZVh41ydqkN4e6BUnQldWa+kgTNnF9KCDrc8+afeDTVFV6f5oU2abEPs3DfBc9K0G/g/m5NQL4SfEbmAec4plWe0k1KeaMJtabORhqL9vW935sQqqVtxauGOqmwuVZd+OMqE7iITR2J8crEku9ZhekOICyXPP+RatsI9uQfzwVwfWhj2vKIfyzH4zlE6p6irvsH3SvPHmNj4me2tn+5yIqDyahKmalfR76mLmc0lwTct4/ycwHesAl32NDmkT+Jni7Kuqas4b0bZRfuxGNOGbkr8YRkcONulrISI4kTt5BEiDeqQfovdCFeG6B7Ih+bJOCMo7Z/kjJsQ1wznv+RMoQZa7+LHWqaAPqyRIhDy0en4fTNxHtKJW/ox95Db7wGmNxUDO+tkrPBie7xh/XWlYAXIb3T/w4+3w28//P9jMv2++q8P491wUybJ2qHixLd69BhcBb/X2eGldXPlq2QmCbmtAocRh4HZWJs3c4PDlWFErrgn2MScepuUnsgWSJ/rohFHqDEPT6EZFyzyWNFVQqm+gmKKNiD6pQPbNI1kDJb7SY8i4vFSWfOtYeVPjYa2SedbYkBY0tCT358Kmaa1Z6ZsauOQAXdsKWybqb0w5Sr/rZBuSt1MnBtUOCeJYpxnMvOm4NCmUVdWEuyQ1sziSX4xG0x2te1qXLhH7O86CffN8Q6arZi0/uMrsxa9oRlmpD/eM2BmbDTgBeM0uzuHtvNK7qgZ1G36UB/gogVB8ciFiRQJoYSjJNkS4+Sp6wMG0/mpqHUjz+DjFl9qBMtXugl6DOHyB+vnR6qsIRWZFCOfS6x45L4dAaK/HtigQGO0CwN/nh5mbB77eWIn0mAxgagP2fEevTpNU/rpMh5EA0sN4pdz1w0xLqXk5dQmwiVibLv+0kLvWS3413TdeCGXi8ILHm+BR3WtFLlXT8nMasR0ZB1DppTSlmgTtVx7UBStMwrLrEQeV+T0h5fTdFMvUvj1pqQp+fxMagJKMipJkrcyTJhVRhWxVlj1xrYd0qDEOwsrQkedk5NW0OHoGEMJKXBFg3LltxtvJFcrOG7ZjsH33tXka6tuwO3kDh3QrhU2xVnzcbYLdFB7IqYS7zQp9ioUYvTkJqUOC3rk9dScpECgaAmV+nw8xFf6eUNbjYa+axG+Xa80lU7U/ERfRf5vJ6vcMM4xtqHi4V1r2j1m+eGrXM13tlpWJ0CNd38ufEDjarWJQDa9r14sgOi5mmXpuErmegRH6+CyZSLaiwU7R0j86TO5oDbFutoLmwF9FAzp7MiFYD6aUJj0cRs4mV3qvz+WHZl5eBVIrMomEITWW49tOa2yWiPMEBrmMmZc3fa7b6kRA5+bpK9ToE+4E/cSmZ+YUFkkmWnh1UU0bJyc7mMlqBGhaKtjarsrXWAdgK+DrRT8Y3+VqCwfbZnzEu9RpnxSO3M1VrSjI8++vWrqXxHUXJaxzcR9Y5wEiv3RBPVj347X8eJORwfso9YaF6aOrf+vSGcgHb6kEd1cYCYZCnqRTYlFBszxgiPZ0Hjf7qYSx4nRY9uuByZo5rX2bosBo5q4QXRlJuOkcoYO8phG1CWT/OZWVOXMQja5s37lMA7PEZL5VQ/UkaeZy9vrslZCNrml+iwCBZfRyxdv+Th9GS9XC3qOg2tkCzlm1PRUW2kx3/Vse00j9CUjvLPa2+frhpRW87YS4B0ELt/xCV6hKwD7wot5nxDOZK6d5OQ+L3gd0w6Atd9X+rHA9oc7zkTi41y4/FV9jjXprJo+ByNisRtWZiL1y3GWS58K7bIJg5X2ZauOkAaJ2cy3OJDlzk0HQTz0Mecn00gXIdF9I2XbxK38FTH0+OSelUbOeX0vUn5YYbT7OeXPG0AOM9toCQUso/HiBWkye0jCDXGWlRbxBNz38zoaKqkfCH9L+VNYl0PUdG9WDNjDQTtv3ObYT2X1giNwI/0pEMc7SlyEX5cw3jM33UdJIi2kJe481smzW4d8qD65HCG4GmnlbrrHdJBL7tt2tzQckGRVeYobkctDzJu6/4A/L33OK4X+r0sT1+MOYswRCfxCbUlZsPFeZ7Q6xhPXgd6SNCigyihQsfrEclIg+0rHFqLgmvv74I0kB+PAdR9Iw7brMzlJ0/u/2S/BfHv6O4/J4ekmALq/UMd0RV4isEgmLEjNil4/IEWFrC/Sp596ajVS0msiES7FDvEgAu/jm3P3QpOOMOrtOVthZGoNcLiR7AQwrqa363+Ow+D+zSsXsqk/HDJrOJJzb+iJg2tOZ8QCBIp3Z7I2MUzfXnT6NLR6zsFQGPz30DJACWDF0M/HnPxme1pawGQTHDcyvwkauQuJamM1mPWvYWFNGMCGSwi8F6EJC7yVQJ4Fkpnh8mXMZZeOe58vOvb+8tNfoiwetr48amJeX05hAJeR7Z/KkZv0SWDG5C+eaEr2CvYhlXGLXZwwwvASJ/OylN/g7ooazVkqsCtWhzKq/HL9idZz/mI7i36qJzNaUzIWWFzEsvCr4p159mn/tOz+iMMUHvFgVBTei4J1HsggTgNfOZRp6yBUUiKeCwygf7jZHUtRKxUk60uAGZtpPTOe5ULmSUdujkhCDboTx2SIUBLlqd0qXScURDNzKU3vp6DNaOVVylpE9316ltC2PfgpszuHSKWehaakOq3o+BH/vkDgmQzb5QDehDlrGu32WQ7128Gp4ace/sX8Op9c6b4ErmVj6Yv0zjOwSPkqC0i1FJ23PAeUxdicrhvdVMGEkYVqZbuDiSK9fz0u75ONFUhAmK5pyqAiCZencqNJxg6dS9TxHZS4uRP2Eriog1Bo0DglbRWi0Qe+2ONsjRnAnZmqPwfw54RlmPEn9+mANkJlrRVQl+zMfoNPVcKl9GF5ESN+alj294rFhCJDY+6oiSxyKaFsyk2kBdLiQXQUQm/28tLVYhNYDILScSZ7L88pbj1rVCm/stZQ9kmkJHNFr3hYjdGLpB/mQQd93Oj6YwSW+cjJP52dKfpAw7IzHldVnaMpJVrDk+SHsa5lvlTWOZcQSmKlsG8E+a6lAc/O8CHcKbMHpVuXeiWh/3XIJhnsXtIrzSlFFHL06PNbO1WHOS/XwI9RKaUvuXRC2izwGIPBvbcje2Ekzgwk/JTlmFAG2XVSA09NCe8t6wot9IGtZ6uY1yu/yWKLwIqFFX2JyNmtF7CEBQLkiCuM1zk7yZdPbr48JJbW94NJ9JRlUd9u8oOHmK4E7YzQYSKSmL4x8bP/be9E5yzMaMl0e/Lsy4RMcFdcRVJXyR/SGYOT95TWc+IE6ixhiT+VHpyMY9B/iFObeix3dFXLNfi/mWie/BpTUC323jb4ZM9qLoPHimDQ1x4Jp2Ak2Q1KYZmYvV3tuBzUTUYa6TNnsDjPUM2hxle4FqbtVVVBCSUAPz5d2X6kwPtwZAY9f7H1XTH+ZWy3XH1dIQ+Uq2M4N8xTDpSPIoM0664M/DZxg3773K8Ly7PiJ8ct+FUjA4oOmPLPVB6H8e4Xm4na1/CIbqfwJDjvtsKvbU04HdjD+WOJ/n7VcyxXPK3hFJY+R8mrmkFXGau9dG9rfI4O4pS6uQeJhPtK3j/GDCMlkHy4xlzHq/Y9SW4btHBy1GwO/ChRzOn+nmJ1107TdeBqTNW4/bAic7y38DU5bdmWNIqiEGvj22K8HLyS2bqcHrDVF7nMhhPCct40lyEUaTSsWdHLxtitxHHT/Z8zSg55Ro2EP6o1d9Gx3Tu1KCnIAIC6fLtp16KfuO1HjfomCK4t2pKXgoATMvwruwA/ZlsDw3hQ75yKtlsyy1gvp5EcwpIVEMgff+6wfnsxNkTNOzU4lXZUlI1Skt8Vpe2Xzcn/Ur2bBIv9D3wFUPmguNDADPSCemTRUV+mYLX6NMelitXMwQLtV60DHcqDGsWzCzjIet/Q7f2/6c48YnDFG6FytN0ghxH74FDcdTwCduIkLFAYneGS1sr5sAt+KytCHKd06Gj8mH34Q2duzsIltQggfY0IHOCg0H0M/8hRp7gXvarRjDi154R4js/6PGZ7IP33sz7jq2V+eeDlxnLRuouPikzQJMm7TlxMshOytDjg95hvHJILHZ5fBSrzqUnmLnDzXaJcO9LB88zPlGSszdnnyifS2/WntAvygx/TCn8IDZk/v0x5ZCXcgCEhHPL/ZgMCooXSWjpUXlsZqPDAeg2LQP3Uia3wE847F3D5tMP4Bh+0ILQ+yVuNkE5oc+WQBUE7U9q5ZHfyJeko/z4bG65Tq1MsyxPVzbHyGW4rjtI7jV2e3EQv0HuCuMHtKezgOPdSri68+Sb+JBNo91+KtfQpX75Yf1Xa+ml/d2eUfa89yRzu/nHaVr78TkIymtaAs7sRy3sFaXsGO3liC7p1tAHDXzQf83tpiXIYrifGKaC5/QznfvQuShOCpHzEbomB0WKjVR36ntWsW++10ZVTFyw2wC/vIEcOnXNowywRhqnWxbNCCsF6RkXlIUMGh2TNkB0HzMlFJBgesU4Mq+9ANCPnHelE2Q4+PVoZL4S3jk9MHynGZZvVVhqisgopBr8mL1fBL/J1VzIbtAHT6ZHM294fMX8utirwc5vLdFTEJlE+8AyJTs22OgX18cagiXPJGqsBZcwFXSsXOVJDJcriiZMxkybEHFuDRuS7rvyI0l2EZxs+mAlOXszCfBrvSLPDuFTSllzdKNfy6KbKE4vS7FvRfkECJdSkZE8drq00GNW4PsMjsX457Fl3zGAp0ffAQEd6VGJ8bhvDALKJuoaxEhnHy++sAh7cdULLlwkQY9N+0Z4k+gFBhiOwD2eC47JhdLawp95Yo2UlRCswUffU/h/EiO6MvfyaewZALZ1O9MF0aSyj9Gjafeeb360o9nINSeitUTyZ9A08QFurkdNC4Odb++4rrCx0N+pDmIqstbnOyuBb9KWtHMQ5UqsfZJuIZkVMixMxeG5U9RTWUPWqL4UczYGXRd8OlElILvEIfPmPi493eDv4UkBl92IS5SCCp13D28JCDohjbr7asrwW95GIMnkGCzHNwCye6JDLPLigEYUoL472yOouH0aneJLOpEZxE31+iY7JL4lcMQFQQWRTJmgn+0tEoEhUHS4UbO0gOUZE7fDoSUwuaMj0uESQ1F9SYohCdq9KdCt30ncCi09fieutDi6prYxrgtSURlwQDLSeXwVF92rhmz0LrgRIYUe0JFHZQPexPUAUtdRURM9O3CiITyWVC2qaNFnPdzH9NdzcQxssyKIkz8TuYjohLw2ri0cWWWbg4CBfZTE5TY0ZH8uL/BNJRtReH2tQ1YE5OFViCS6QMkTjCPSUh/xqP/ZYvlNv4EyicVXSzokSIp3jcLExfMK1b5PxM03UuYVV+vmuNq23GDZsmsBgvWa/zlsoqxMULpqHVn6Zt11fw4WGXESRbAn0kxnDZnMXmSunChHlDf6inb5H717V2mZGm79uFlRADvUYWB47kxgc8t/PNyyLZ2h8L4Ivp3dFbRG9Z+qqLttFGGXf4Kk/KW3kceOZadOB0NcvGo1KpiejP01ty4NCLifYO8pKIhkc4sflyqtlZkWeXQKmwfvJ8be9Ue4IOaxySR5A1a50JesSnINfjhtynqvwkSsH18X5YjgvXhYtCHXxtXjuAmveOU3YWeoZY5kT7G1BE/kvYeyt14+M2/KULvBwTsdXRYFR+T/P/CfT5CflgkF5hqNgTKB7DsuO31U/P/y5Zi/FBDLP4R3s4rsfndPxDgmliBzev3V26szwfMXnc2MHz390JDSbuPbNic2hh1YWjotw1rCazPsWYiz9KYR+jwBH4zmU8Dp653H0eGT2mMAWzGfOkYjaOBwO21XpzdhnsRkxv+9WtTTTsSVITB3k6gmqI7rgl1WaEiGROQO/OSancBSnK9SBY9yNAON/4Ejw9wV3nGY5hxrmXp9/Eyf0xVR23wy49ai+stuwElKcrASvGFztY/7i36ZNwVXTbtAbKTgRVyq0w4t+CXwCjNH80oX9HLmRFouy3+f5DoBUVmm3q+DtmJQC44cF9iQJab0jglnzFPcypcMYKrMk60EC98F950d3HBp1aFtD3c8c2EUgZv1IPXjUelA2m8x4DFqpz1IjkGMv8lAZo3m1kJizXSe41iwRg1K9Ob0KnnyGxWQ6OjFPCdbMm8iAMM8H9u5JO7oi+K9xglQgFm1EyL8nN3I/SU18T/S053MIDdmHPmzp+YVWbLLo4EUEgE7ryxkBH510OOuJmaQ77dN6KoSENLwec9XGNSoIr84+ADRK451bTiNbmAEAyWXeykJlQC05ZiYzpHmm0zLfn/yIkwnOkntV4uOtLNU4pZAZe+iZDqNP3o+6xegm2YSnkt1eAAoIFnkGPC0Sxt7cH+xXtGjg5KHUaCxakD8kqVLSj/d3oAJeIKGDfm2/FmEyqhGSCgAIWuHpr+TGmG04pbEWwiVtJ93e3+7vPICifGcPn58uvf0dYg+lCfe9VLVPlvQrwcGfrkf/rYZMYlmQx7jeYG8dr9gZ3F3/NLoWFFA8GtxZklPD6N/tkDCq7M1GMExQUtAF/ULGkqvFoEhXtX95Py097Ue9EKBFzzSDvZGcoQFaoTlpVHrxqKupc6Es3/WPHe8+H6nOFJnNOr+Rk1Os+E3hXFAHns1iypX8sVpK9gi1c9IQ1th8oTxGFh2juSeWf+T40E9XGg5YaAb4gD40GeufUVOf5RD4Q644m1yBRwsJFVn2mi/RzLbPABL1ZpkFV4eQg/uYlKnUbqSp+5tfxwKgqlQ7bfllGKUBv4xcOO94KC8Tr8IrEgo3/korK2u6Yr9Y9QjlRZL/EG1EuDRrAcLeWktoDA8e2VpYzwpnk+OYJbYChqpCQazi1uvw99oJkzHxvF5uKtQWnOta77VFt8vuF2XwP4VQCAjrkatRf+rV+RuzB1gCkspOYXycPBxJvkONKX9/z1DiL1sKRCZtH8fGIMW9uAV+F+O+Ydrydh5GMnvoejkPI+i8dcISEzg8vWahl5xJdFB7IZX/7raPIVi5SAyRGWmFj0TjQztCU3N2VJT4yRQMDVP06Myt6Ptoa8eRpWLXIWXJawFq5VNeGqHcpuhyCY1nGopdnQUp9CRag0Syn4VqAJq1G9eOR1pwiLM16PahkLudYbxaPID3fIK/4mjwuXcztAoMzlElMMJbX48ouyDVUCX7pzgW/CT72Zj5w7zPgNa02FfLxKMNt2E0EKYdlkFBfCBN6TbmLEa3oda8PYZQSoQeCagVkfJB1gBFPDR/wiyS1jMgltepYtAXDNHOskHAcjigaVads0tGx2dasF0+Tb2ogqTVj7X0cYUbIR9QVtA0f2Sn/evqM++6/qBwCKM09ncuxaiDTbJgVh3Vr/SxoG/FI/mYt5wfutkvSCm9RdbyRDohBu48vjQ/GkxFZTS4gnBVXuj/ZWmFInjSzO+zbBJcVAl4I/ssg3z6YXgqGnVNfd7wsUFdC1k9sqDpwtwGzJizXTFHiMWF+WhB+Z2w51KNH6y/uK6s4vZsGmntel+lUpCqTLuc2LNTOZIuvQqamATRjG7ShsZjxiG/YFtjWtjtHNttK+tkPVDGjM9/ana1I3U+q8Gah4PdJS4VIwkP141DY2J1MYKWMUQ8QWWnsrCfo7UqV5QNdbx3g4AkY83GZamwYiKohLeq6nY5MFseOFvOfwkLzTIM2y1x9VR3x4O3OBTnNmdyvh6h7BfhMqz0L3NsQ559K03ksDGHV83bAep5vVJt7eFb/yKV9aMWZuXXJcEg5BQ7PVwYhcqQO1zH75G/Va2noBaKa6ObZ7erSusav4xJhjk8ze8eoq4lFuHHkTwhThR5g1GTtOauou+O/SagYpimfo7NXNU3DaU5MIynOIMUq95xVFj+rsPEyqdhU/LINp1TA4HeOsuldFVU02vgHG11J0AJOzX1aDEmpdzolKFdg9O1+T9L51+vPef2UZg3pXh5HwuZwp9wsjmqIE/kwEMqxEHuqz/VGtnKhvFeobawnLS0s827CkE4iAj5EITMx+0YELB47FCvmHAoivlFAtClmKVKVpF52lwwDkujmMO8BHbgAH+euSZx3B8pFh3NoHsDI3pXodCu5Yg03zbAaeeoRZSsrhXs96kh5QBsVx5LPrH0h15SsISaRgZIJXDbskpFH67G5XcjTa4utG3XIb1vidHZoBQU7xSTroNxV1LKIc+uWVKLV1N3oMSacD1D/T7/RGHKAk7b5oLszmqV1Q7EKLV7QNa4uYPedzb40jrKghk5e7M5Y9oIBOnQ+mFdnzAHUaraI+iQAbsIUQbJcpob1EIxsIF+RcycYiwyEC4mVUJIA75dXacOF03oZ570KSF7378u9M0jywV4/g/cQvtlIMFIp43DI9Eh17dOXeWaiaHqq2Q70vOuk8b798NlfL0DSueZH6HYnIS5dV/raVGsqr1vW+tj31gMmKQ2d1wHOjQdBVCPT9uGUDEMrzQwwe2pAEHVteQq7MwTF9dpmTm+CF3rIeacG03lOaeYpax5Zx+FzwU7EJYyS/PYX2r8TIbrl34N2jugU9ZmoQO0Blx0mdAM14UL359BL/c/pp1TsvUP/aX+cgk/YGCEnhTI0/6wKca2HS1kCCbpIHHydTvix6gHWF+0ULHM3IH66mVT5PvXJ/O94RXXq3p8Slo7ZLIC6J6qB4FVVe5LjyVUX5UnoZycJD3awvmrsGc68qksHfZnhXJyAXhIps96iHzywVKSDsZwPDm5g5KF+V/wSJZiL0suafsxfHyMnLUyDQYnRIqkw5WhhT7Q4lxFz9Qi1by8JYkkGPLPmhY/ALDiXvOTxsN/rKGgrOwtlKs955OuKOQFRqCkxdGuKEhJXpJf/Bs+vKD/eHjLiS/OeHainZyiqxofxJG1CAidi2EeqJLIt3R7GXtr68hL0hY/ixBqpuyTBPK9XcMReH1Co/dpCOIS8V4uaTXlep8kOCKkD5wpTs4WVFJjyJ9WdqRsknsAqVl+E6jR8Rt1NorH8XGn8eZWBktjltOJ6NdBEwPYK+Uptm/BYt0lb1SXMphKyJep+uyVN5WaUE5aURskx6YZqIjPIhR7TnyT2rr4pKfWoSA/2Z4/1S/Kyd7aFyR6ZhfvLsRuHmkRbaLz//H7KF4fIUqzs6x/zE/iZ8/jAR3YJ3dmZCjNVKfZhNK+0NPdSwwERjpK/5VabptQ0VGgN6NILiArZfmwj059XUmLFhdjnNJ53gujsZe0Qpf3Rd0p3CNVi7z34i4ztk8a7Q012hcKmIW2Gb5else0RuHJn7sU0jwosrO4j9cWThQ2WZ3c0v2oh93s4LmRaqiCmfrsMe90eUHRi9DgJ1x0qDv2E+2PTiMLopD2Av+S367qjZYobFptB3GYFPkNmXh5ZjEykyzXJcjLMwfAmbgm2UYjHacalZyzCEmZm5nJb2Xe5ZkVk1mnlJZwQXMuqGsCX0vFafKyZ+9WqAeb0J/9qn62ZEgl68lcSGBmdfZ7567NM6xfKI74HXMtzhKc9xcJ0tSdREEzZbyTYH5Ep53kbj9IY3o53CNu8E1vNzzjx4ZxrmOkTfnP8agJo5BU0DG/ZokcQnV2jhdxUPQXHVaFK5Q3pB2nchxB2G8tiLIbvE05zTApHMA8P9/WZJ7UOaKQTC0jRQXEbGq4MidoluR3mU75WK5Xsd2YO7rOmJujyEnmx4FEzePhFfKjOfbEfTR3mwOyLCtTThBCL7LBgrvKB2PdFwZMAZDz8+KVgvmaz3zXvWk3Z0cUk/VFJ/siuyLEKfmiE8CPx5Tz+MVNfn0u1N3jVD70Eu6udUYHRfSisNfTUDBD1PfhrThAUqQdzejIaBOQql12g+Kn3+2AzxVMEI34EMm1eXmG9cgpBtkIaFCJ0ws+5T7EabwDYoXSkkZllPEiSmStIQA/r6JFTlhhz9vcF0VjmSa7XGSn6IU8yT4brhVzMJ6OGJngcRff9hXTGE/2jM0QQeoX86eiSpYRVBQSswwM/QfzfJOCMTppF67a8DWU+DsdjYzZdGGb44ZSl4FyTjojaMxzw2WkTesfZxj6hwJBATIvRNDDf3xgKEUYcrW9hmtSh/nVQ+eVo6A/eEuHDsUJsDTywMLLsY4c8Dc0piHPxsxSglbsSApWW4QgyC/ifs0goKnATRIM33USDj9x/XyQ3hvkR+/KsTIH3N8sEgjTTdftDFbBkc7nTBjEcRFq3z4NByoICPAxLu57xIvFUEYEFqZwZrvyGaDsM23Qf84WUgF621XeVCjNN7h7hCLKquoiDOAG7ufyivlEWMG/o8Fei0M+4S7mY1zJkKp1n7ICHmVRsVPPwzGtsydrpyWas2ZdKmjkfrsomVrFOC5VtbJDrH799XV37Q/SKq/rNLpLxnxlpU2NFzCtCl5ssKlidkK92Gt0U4/nS73IT6uuPUm5uT+vA3kYRf1lbohjNylKHXAifZPQNYpzAE2B/E8lDMPWaPxzyohuUYybKflnYDSqENmD2mDf00GhZiK7nPIa1thcrQu0qtmR0FSDXhvTBFgjX4Hso6v19V66r+s6J1zBfo11kJqsuS6womRAKw/R9jOjZZFSAuYNcOk+Clh48qoQt8Psw6JReehpNwbf7t7Ayg2PfeM28JVWbGiCxehk4T881SLlZSV2fvBEDQRrG9fSTCikHNGvwlAdgiXw5zdxX/7Qcv9WoN92yRndMtVSDuyN6HSTYboxB9VDOwgNRGjtmcc3ctNcEQpAgOTMZlWw6i/oeVX9pBfVIVqQD2G2eitTh92BiEAsg5HpWn/xWpSz+83I4VkPFgTrx7kjXC4rnWJS3WRttaVd1j4Io3zPkkSNmGHWaSgy9nJJ9gVmpHL9UibB1TJsW5kmr9VSaj+huk4p4Ya1blL7ubTwQHL7xSwPAYq2SpmAn/qGnpRzqmNz/WDW6BufiRi91sOk9Y7XGCU0sim2CyEtfwnv674q7TwavT1oSep7nJQJuZdqH6uoqrMe6D3r4WPYgcd0mFI0xs1UsWk0HcQtapmkVdS1l57SjXf9vXYv4I/aoXpNkHiT9+9K3SfhI9zz0xoxXaoJ189ZdnNeib5fcPSmn3fWRcsjO8AXgqDlI8mjYt+3zxVdk1SlsjrzL96WgQxcrbOocpZQLTweoNwUeeJkFu6VP6NiAj00Dy/Gs+chGhJ+mOEF4rVIrj4MjAYcrtLfeTfNOYJnK0w+2aXEFjZtxK+Vfb3hRQQi60lRvGzfCU21DMzPvJTFnjzbaVbJ3At0xCanWjdfZriU6SmXzhtK169tLJ/X5q8Np5rLa1Z+Tkebc11gHdZFcVGCZrLh0noLEQxntmDiRvIKaOi+8sulozA0VqCcrzjRJfeXpAZmf8C6qjC5/XlB2LcyP2+w+jR8L3yHMoj9lyvljoHTJCOd3Xbw8PoX4+dWjsb9tveFz1vG4Ld4RvVM8mresJzRy1oG6agqkZl6Y8wJWDDh/Z7fiwQ/lq1mUXn63iGGDPu1bEDgXEbqZ4YylIaOcNpPY/CZ86h/6i1BAOZ7Oim1VdWmKyrUQb9d50n9jLqIgRaPj1IMC/u+lKoYpVght/DonL977acOso+h3uZBt3xq6eT89KtVoomjR6maTA9A+JaHP9wyCYSL3LyXLK7cSQ9a4PRiBJWuVGGzQHoctJeOvojtRKNwiS59oR54VOBZAbMfCWVW7xYoHAkeD89czGvD8Ip6CqvcD6pspepts1tHangyjEcff1NGpj0VAfyMjzz0ZetM4z78qIe10rqT0m5P++2LYShiLHWTV0G+8yrqvtf/944gv6LFk04gb4fo76gNWpFI1pj1MPhcpuF3FR95FoUkMGpOtooDGveNnWL8L3LYo89Kyag7yNKA3PUXNiW286Y8+jENdHlKMlcql3IkZ9aJBP8T3Lir5Q4gJaAL2X5X4Xzlk2zR7bWVDk+YQxchanSkdiF0dSFNNCTxPRoM0qTwo+7nHxln2XfIkBJNCx4kttSF0O0/dqPsB6P7fwCDXkIBwK6U3+hjaioGWrqGXib8APTNA4dfTlDgdoT+22MLNoBhsRhXFYn8z9vQf15xNCj0/86kO2TU/VDTecmCyxbcAubkVoEXSJbn9lnx5yKxDSWjGMmoWCXLAPgg2E65sjm4BKi6RTibUglwr7JIJXJqCfg40IQ2WmuQSvstGagSssYvC2qp6Q0ZzAdHZZOIQpuTVkXPBQ+xEPAwdCXxgIz0Bm9vAgb0z2z9YGaC0L/g6ASBVV83qAi0ae98R3Xw54Wg3NWcuuZr/Cmh4OFQtl2ZKDYCvA9uetPbBu4zbsHXSaC4qqJAvVrdlC5k+Dgbr0tMDZWchaqb1TQgYl5fgwx1EZggT3T0iaJk0hSU9scSoBHeOC5r7xikCBtG9t1jQN/uWtT9WPAv8NDLHuf88tgXOjlwbN0qr5yQAb+WhwnbZsoGp8SbAhCSM8fbRBc6tso7K8Q43fEoDPQ6jdVbuDQVo3V5upOOb9d4hwOp5NRrzQGGwC54UwO1wGnF0HByHc4F8aXkuhr0Bbd0ZSFeWQMpAA6W2wkkCbrAMzCr+W9M5wu8uyfRiCKQxxgNMZnSMVVwcWTkUGe2NWkWOoWl8Jykk3loJDMWa8d1cy/qnGMy8bA/6yJ+rd/0un69TiTs2cSJdyTQa2HtZFMlm9VKtRNJib7Oj3j4bOz74LgPoDUoLgful1bbvrcooU7XjIbo5+jh/4bwpN7eESsAXixub725ps9M+VuHCWxl3aWCSN57yyTtJvGCz4fWFcRLEegy5jD0MlaRa6qxxFz85UsUIHFzkdrM1MT238bXZPGyvDLdu1MC1oOrWF1sSnV8eS2+b7mhPQrR6ged8FdkQJdo6VNBFvEAJVnb1fE6RF2Kd+ZkdLLgxa9voBgcrtAea7sv4J0eEhlPQSzrO/DzHucvXPxnOIwiVlR2G6Pz8fzUXKCDPIbbIcUGOULmJsuUpFYTZhpKjEkgaUMuvftPuJcah9jJrfpYYW8ep3DGzZUhhPFNjVR9gZU059XDsoTVinjcMMyICq+Y+cs3kHQjOki+7PKnOCD5m12NKeH/t+lsYuUy8/ApejC7SFf7ykmb8T/YAUoMmaRMJS43I83y0pvblJejJsehaL/XmEnnLJ8Nz4JTkG/Eg/YMLUxZCYAJV/RjrG0RToxnZ3BhzQ8zMsS7HM2XWMcJlQbhSwYZ8Ndh4b352w9EOLTSn33fQAoWmrNR32jkeXBzWL9PGqdI7zNs/BibdThk1YDDjlYNO1p293dK/8PwrT+YhxVukD1Mn04RvVHZGQ28594fFfpQr0uMDbmErL26u6Ihm8oebh5T8hpKHoNMEJIjqKOr+BbuJVr4ADVP5zZUcbl/1xV1SByRBQqn2cPGey/HqLENJZqBdN/9OHv/MSyEd/9YeQfNLT++Shz8ZNwxOLSdBa1i9TONE3fu23bxB08BW7ia2TjSUzXP1eFBdzoD9FaL7WPhsyYSw3eMWVMK7sYTeFjPZbBnnoOnSgcKLp/RdJCk6tNEYC42SgeJ3Vrtuw+seKRao9VIDM9K4mr5JiroL8p+exKon05u3SOV7bsEq++6jfdIQFJVs90Bon1ApA/XOePJiOvhWQH7c/MVniD77JsQ1gtX5R5EpM99ninBeuawE5qx8qn68LnzYGyK9cNqHj8p7O4aVYxHuLNPjCf16QbZD19felH0eVV8AbvUtGYWZAktXvvzuot7ceAtJB4TpyhJ7NjnkegMBa8aGro9sDX761ioNoYPJDAPDY/ZkKmMaG7aH6M9qgZD8y8H1xoRitKPowriQoBdbvInrFgZdIYX66Kok3kfqbPQCYh55rTnwZMaI7EGugCIAsFxdtvHsMveUmwvORKShYOz1ay2ZqezlvocL2R4XdxErlu8QJKSoTK/Dh+v8uXwwzeEdzNl+HBD781bMJewF+T33ZXp2375cGWrmYcbzG3pd+LzXyPhRREhwk6XsweSUmJVegi37pbTA+Q4075tQYogSAds0/JDVXSwbwfaLdPiL+DRErK2t9jD9GSgJK6oYU4jv6wEUAgLE/3m2HTNI/C3etGJIoTt5mRG8d4+0NBiekj9N/b2bCqN2BZpMx/BAmh4rdvrrD7/bIZd13wErexxKvrJtBKVoKbWZDgQFjIEzN8WkwxVN4a8Hy8NLZxZZMHPpPsn9aHsadhKbFvZMAwSz8jNV9jaz3LcYPTKJOoPYtTqaHURfGMQ+osy74PtX7qzrHnkHN1Y0P69ZJ0HioUsSdgnqS9NbqDB0/MefnLP1/uKIdzIrbiA2MjE0NEKqlbcVIZ6CoCG8xB6/yGoh53a6pO+PZ8Ez+Q4bk7+yZNmGDi8z1daC2T/xKNhRHxMyudzMb75+wk/ntW8WsbTTP03Cjkvi2uSJZ74AnfUb6NPcT3cg+Y25mKFZsugzGeuT4A3PtelX8zPS29blQkmaPpNT/lY7OwW2Zht7tBjn2fkkYrhxCNNW9wi9BiGveiwQjcb5ckJgNRDWVaHjC70t1GxpJMV2MPjSXYfDC7Rc0XmjoEvO/nCkDnNFj7TGCTtzK9KxOAnQ+KCZyF87tDhOz3fnj2t+FbOQPDIMIfL43IzKGm8OMP2M/0fHMc04ISPsN6Ju9bEEWVB2QUN6Ylk2/eU+A1zn5YLDa6H20PQ2BiWOUX+iAVsHBg1SJG4Gn9NTDVcJcnKTNrmNoaiVM6z5VR3LqEHHwILutM3Qh/YJKqQwnGHh1AlyEhqAkFIlf6x+Qv6kM/yF30iPvUBJr/58LzXNz3WS5hHpjl/3hGPTVkN4j+elrckxxp68sH3mXB36lvki1DVcxIVL96eO+GofvHXuk8ciXJiW9PW6cg8fSRvWMTKWoMEfDRQKPOEeafpyo2GIAsjDo+D4PW2+nc9dYBQ1FDPvDU3Z1cxTnOkKywv2Jy94FX8bg45fN7Ym15zNZI8aceEuB94XK1T7rRW6fLUMd43xh9lAgtqBAlY5GJChXFCWZ1Pd2l50qdknZmXRDCDGW994yv2uaAvLxZd8QDpHeLcKG4J+00xeSfJwjEjGQ4o8oS1rvyf6+KKCeX4sLwYH5qYd+pyeFWrSgxD6EaKclNARF+TtmRnTWpkwp8hNLf+WFUf/PLnAbHqez20jxHd/2S57kqHEi/PtwjsQ/NVsdp5mCQfQ9Nv6NcszPo/oMBKLdWgW4t/Mt1dfXx1KqQ5Hjbfe+7kqJMyz5SoddjQgg7yeMdCbU2j2RGSQfN71O/0jr9RXuIDjxsnzetr5t7Tz88+Y337FI59UB8JspEyzovA2cSBrL0wjxB8qrY0f18ciU29bn/xmFcPqmhEs3hcsILu75aeIxMeU/AiYepdkB3hy0iHTUIAcdhft8EDQror//y8vCpHK4C3yoS23BeVQ59xtNb0DB3GLxDg+pSJedBV2oucMVrskP2l2UDoqEDSKdGQ7Eu1hcMt6IXDpHBxCHOiLRZCTrS6CJeESDuhc3Qmd0ECtoI+6CWapKT4ucnjGrNXvY+Wa9A//WtpcTXCWoqs1JG8HZSWT+Klk8dZDIgG5AwxJl0VEkhrvjVaGCtEXqx/CeBEYI0jxkf5dcp62rtNH8TsY2yK1W+PAlmg8IFx4roROnJBvqEX1i1kJlU8eK3YoquapM7WGzH2sykwocrx+8BvtmBw+EvqR6LDOQl5+hzGiGjqB3NiARqp3cj+clNNCPITjRw40zEB03qwV+sQ5Xck4GlSSJLM6JBxvT+EWBGJzGClgmt9Kzr+EZFRBEsxTD13klCqIBrC6+RybbYhEpOnfaZFFtDwGbKVtF/BgjZzdGzz9Ea8L3X7ubkS2o/4EJckRZF8nD2CMkmYHuOsTxoYPUoMXB1i+2Cm5rMoYGkpOy2sevCv2nonzwjgGhHA1k/bCC9XU2BJCh8v21xEe4SJwqZEtnoLc/IGhcLC+2GIVN2391z8+eGwoYkRV6kBljSsoXjrxJ7rrAPzYkDZda0BENU9nu3gUs+QJXRN+UEm9PjkYoflzohzmh9gD/HSYRU+axzjZgculnXXZ05dJBZheFHt54U/tSssjHp1aTzdS32qvEG6RqmxyJBHZT8lziPzBZyAtuRDbsEbKN9DsWKeorqCtlh7PoEwQ6ohYPd+Yp5iXGQkuZ4b7NEWr3VGC561aYCryfYGtg4mo/XEDNQNignqFgUYEmTPRLJIHVk9eq3VSp+4O/owO6/3CgLCugNapFDpAURo9daLVrhRMYIF9cpJYResR86MRkZzHMLUlMxU0NRJjfnv0NIqFdovpCwD4znbc1KxkkTTXjtM7OhBbJmEPH0z3T+uVPwoSDFdGvO5Y/kCJ38LT/RjIMRL3Mpl/Mo7qZTdiYQPrh+ax+tb2AoExLlBHUei99e8HJVqBO83L/3DVtU3h5jJ7zMxWjhhgrBX8C7q6jFwTH617anzTs2nmkZtCVT5OpDwwe1AslPSDWoGGEDfczGe6Kk7tsghRjGM3D8bpGxo7y1COVQofNAMfXywqO6gojSMcexAFVKKV9rF4DvBpPH1h2uJXjOn0bOH1q4vmZstYpTXpPolsUiILUeApZSvMdxDdW6M36MuTWPWBk3gegFlzb0tG0kT7HjI4ISUru2yTNgdHaQ00IGPkgUJ5DWgK9iBlnXz/nCTHei4NXsndaIk74CrhRyQEtfIFWOgJ+FirnjPVxHWsmhUvkskK8bo2xli2xRxwCCiwNGHtmu7DKFnEsi0F6m9TQlYc8YB8BzHUNl2V3jf3qQssj6zS8nqObw/jzGxKvFkZkuCVaJhpmJMSpQSa7HBP7D2mo3oX/aF1fKzPdj/x9Nyc+M1qliav5uvFS2oKUvUQHr5qVi1ofh1f/B1kSHAamZ/ydFdpeMqUPBDwyn9GwKlOZH9Kw6MRWXKn0XdBL6MOUpPaWoAqah/853i1bLBnPXf4F0/NUBTSTwoIILwzzZUiiK1wkPuRbQs1/st4EhPLLfVhPSsPWCc7O+eV6cSZ6iD/j/UeIHYmwISiW97O3NaCdrxXqz9TnfrouetbnfAh7bp1zvq59AUqWAh9Gzqk0YlTjdXp/dNg/AXlBVeyzV0dqBR0jp9m98TUI1zDxvNp6Vm1D9Dd/HJgJ/u4Dgue5gN41YRLi8sM96f8X6mnwBzT/H92D4e4PmaHvZr4MJRTjUDEDeTA8EIt+Aj2nHsadiN8Kz+oNKF5gb+qKdBAzS0cWgo3HlQIjBNF7ITG9GYW7qnx7y3vGBDGcbyPzUw0PBgYIo5pLru/1h8ic83X4S2TZ8IjgE96mdqNKboZeod/bPfWxyENHWZtl9SEhanPJ+BOmUhREmoFcJ6LSLFYG4RKmPVO4W0VWGU8RJ9SL26MzpW8XfmBx6sWHWv72pvEpFFzhqlgp++okwKDYZ/zm/oznJ9yWEarhzb4z/G6aHAdzJoBs0D8RQu2+8L/3yATqd6vmUkqKka74agLGRk9iaimKO6wqMVyBSADslJT9hq32W4elNPYgpcUwcH0n6MSPMW6TGt3vaYuRZeCskVAsLGvEflS9ROgrFo1Wx4XGMsCKVPR7aKWPW4ozInEa7BhEusF7Q8G87IZUNZFynZezolvMVUgn+RGDaxW5kG7c1D6dUfdqVjVjstaDGceHyh4Om8anJOyBudG6Qe+JU27au6Z1Kv3jlRx5Ot6MU7dWAWyTIJ38e/g8cOgSZouW9+kct9D+QycVeQEQysW+E/eYqfoIOfT5rMJPACJrCZC73LUjzRkb/3PLs/mZwd1WY8R2g6QqyrFUGtohnnQDXM0j8c14TNiWr0eZsXq1pT3caAP+02/KIfi2Oknqjvunk7Q8skiLBb3ryfGwZfLf6JU7NMqYvwMt5RrRWFgXLiCL8B2o/eqanpYtT/lLE5zyrp8KsYAf0QwtGs3jstwy05cEEAswYwxANuTgmWHBrwbZ7pwGG8KNarDZtjxhvlBPd39cvr6/Udz1diKbHBNbWQ6EY44Epik0qaSUOFljRadCMJYIJ0aA+JpkYNdmDGzxgMxORKdLztZA0EiEQLB86Yoel47DcExngdNlhlUDM02yQ9CaOREf02bRg1cl18zs0MtVgiUaXy/Q5m6BjW1gM8zJx/TEdnIu9MH3JPvZ5T3+/Zpek3xswdgweQWfQc1UfzVNkWybFWRNDzfUmo/+9BwxTvzLye5GxGfapojzobRr6znX05mNvCclI77up97riumdpm+zVBqwHeivgzKy3v7DqfvE89xJy1c9KvsohCk3qMLGQJvhh0JzkqdCVFl8N1ZJRuErCSvb1rKrO7V1+FdRDBVYAfZZNIf+ZoAgXeAsp9eweMzLHDvTtuE0LHkvwCnZb9Lk3a6DxFS7B0mrsW4rFBoqbTQHGm+f1ydpP3t5VfWCgFMzHccEB5/0HwJItrkiyHvSd0W8spWaexYDlJcChAB1Fl72o5LQnc91msqNGT2k8P1PNwmea8RPqcPOB+UCCGjhI+Z9zvlfg4/89qKI0j1356sbWvWTfg7GJlzZg1qL5rrw9np8NDMxoTjdjb86w5jFjFdWDvIciZtaBUPW8IRHmESmr0ddinxLW7F3i0QbHiVxd0+nGBJKFkCl7R7Sej4Jr61kmotp4WEPzn6VJnrOBJAEtLF/4eFJQnqvsmWaYf/MK3iKt7ij/R2yA3u+gzfoze5t6+uyeT1kTAPKc6tUkyquXZKHCQ5BDJNbDOXE3KHMEjtvmAv5N4ETMy8L+y4w56X2chectVdJd2cun3ScUrJsGXqevtKLesJsyUVzjZNM0KabEV1FFHKlfjgJQmq0ZvBDuZR9TkO4Rjfp8XgNsCNf5kUAFa05h92cRxoLbMWbjfK2IBnCZI9DPRfs4TSXZ1oAxfv1loa14tA4m3H9V0gvlVnKEv9IPvf8Fx81yH2ZwtvyJFM0LccvjYZkY6jOGXkC8LKysUM8LUox8Kk2egnr8wt/8wNXPLYjlnHOUgNPnMHvwxe2jIfOwk68+RH+IAKi+llVpnlGP6qyhMPVESzOTc2SNH1Bpvl7jlX0veCDHlay+uT7R5NjRkqNEA4FBvn+QSO+YuTFT9HUucfDYOjF0uRA3VV4LyqnTlhwQTcggPG+Rgtjh/Ps9jXcsYx30FdadrW6rf7r0oMm2dsEVoKa9Dpcv4BJOEiKR3NRu8YxuzNutkFO0JbqM1rLL1hDJYzc4UWgkCxdXDwNvvOZ0spAfVOPHm0Vcalm1PdLftORaOynKAQsAZL7J9jkc1tCSDUM2pG3b6FrQQvVTDvzJmPPxnQ7K1vS8NMx2fRMz7J4BUtazW5BqvQfyiyAIAOLa3WJxAKYjmMhgRcNgv4HGeAnwscjwiA+N04HDGl8wD0O51ogcFKPgR4N/S4WkHSEzcrw/Z3B5L8zb4wG9ymufI/505QcjZiymrefqek+oT3/65lJ1VM7ImnaC1Yxq9Pb+awxb22Hr5vqBDWobnQyc0911JztN3DiwwcrOAZkyh7vBPgtY3EfhJP+0ml+7oFeODgLpAX876nqbbJzm4bybHfbpMwH5BMk386kNZ6LT6WwtZCGHeTeWc4xPPZNmc+CN4pv4fLUgTMX3a0Q6e+YqbgATfiMu+7hb5dVJI2jXysdbqqkvkhinbIeB7o1SC5ym+KajxgtF5gecOClnF8IMgTMm6fthCeTQDSHxYXWEFHPvklLYec9/8ZycT2Ou7e4hVeEm/DNSrXxDTgUyMXBtH1NgPusc6POTat3U8fU5p8e5uHZAcCM0KXelll+YNzjGQF/br4VyikdNWHuiGNtrXAKbi5dMHzEqSBD5X2EzaQ5GoaAXwia0p65V7mSlB6+3PCO+U6eXkQdruCwnJod0wLmEt2pNmZldSJNizgg1lzYVfoN2T9Lupl8p7U3mOBuJ/ZBez/vO1TvYWJnJ7wrpDT5lmjw/SNv8MkY8GopLGw9DAVf+JNtwlGcK8OeRctfBdKCTWIkkBVZMNg49KzB7aXnpt6BDoTbPG1wwidepnUAGREazXGSSsZqCbjHGaIWC/of9LfDONvB9FPU/oc3bOBdrLPPCFtSSQ4ioP6mUqVykRjb8RhWFqjnxmRhZKvRl9uXhi8z/rFPCgWOl/miT3oEozFsOicOPh5pu/KGE9xFnmPj4/1zpFoi2E/2bV5GewdQbas+st3S9TaSGno1xCk94HmYsUKv9oCzt6KBToYoYW1+MU/fy4YllIduOXnDu+0ivX9HZEdqvWJ+FdxkoTFB5mCqE/XlunuVy/uQl6FnN9hF6rjwlhT9W+E3RacSL++z1NrgxXXMuceSxx4JIDFLfu/ZcGHrk/qG+PfLT7IP6KFIqyZDTDVjbiffiummQnwkZy9EiKXtch3b7k8u7IbHhTp6bui64XOeUYu9dYcYfPifyyaI5Iv46yKoOcL2IZmvDJAIe32ETvN2do/wpQ22tOLGFSA6cYZIYZJ+Gm9yCWmgai1aUvMv5iTvRynN1lj+uf3ybVkvF+yMFoi/N+RI0Wcnb4GIzV/5ekX86ZcK9kajCGTlMpdQE3HqAU9D0805ktyYRK/1ACiJJqPeCCISqDwjYnRDoJtIYnL3bIN0pRiL3JM+4PHed01qPX3SAehzRk7+QEzhgncGK1gzF/RdDsRaKi3Jok+PLr1DlzCh950dJ2T8yaiVU0YvY7oRvFEVt2EeYmwWF6ZB8JEomM+lQBdm5RIiAKz0k/MRrtxsCgN4E4FHc4rr8p73dpdQYwFwiVBM4zPoKx9z+oq/EckdLAUeVtLgNNYVg1tpiEwl5L4YT43ABPNYoYvL4ixPzPcof4Kz0jPvSYkMGJucJx9VrxUUmsFH/QbuerCcwhtbHx7JUZv9M2N57pWM5kyhn0cIOdCbTb8POAcKqc2U4hmK+rIXgp/i5c24Dzywkk4nNuqwngGSEj1TmyCW0+4yRu2iAXaBJdysFdJRFiEON5VFECtvJsCxqKfL44nnS9iHdUZl8I8swNCkfZhS4GBpW1+Hjoik0tjI7GcCjNYwDZKWO7OX5ctUSdXHa0NhG5LlAPzU+oxXKlX8Y4gbRzR/YC92wS5d3CHPaI08OAJwy1C9SSx0F3d0F2UD17DPTYNLl+UKhcRXGWC+BfjRJzBf+q+1TFtUtLj88JKnrKQ5yAbO/CVxh5RTgLBjH72GtQp3bnf58mGXxuMsYfUuXk9dWb8m4E3c7IBURF2uKK46vnrd9rKhDlhcEucu3Pth4Mki5NZZHtSWOSjszafOuTycSOK9nTJAts1zn1wxtllvgPvFUZUvnH6ch1C2vXJsHP7otLVhGSm18PJRVSBgIU/d8FLdVLtIj2U60/R1hgFN3PYGDwepTsMNnVlnco0xXankBWDiZMBebNBiaMUdzdA6CpR1V8bwdopNu6DyQ0t5Lr5b3B0dz1OsvRR5iQL/4pTPKNZE8teTovwfwlzAhQs2peudJy8MtKU7Nlj3HfN7IG05b3ONcSZh2qCNsf9aZVhSU4GWBqCMysEfBsphPFwHBFkWbYSSPya7nSFOB89VWpmwKbCXZcyFs0Apb2lTcq2MeReAqoNWR6QTJaxHiaDt2qDrrC0k0TCGVN6oZf3T3IiDVdGMfVX75Wl3n4hPTXdy+SPgs8JMRCjqyUw552dHThd2qV9OPNjyZptR5wJv3UPPszs0+mXmXppjnNWQYDq5ncknEQGLCAAJ/phZXciqHbJ7vwKOFYBuHdkHySZo7Ih3B/JOnnprT8BI8ORTjetgGdcsYAO/DrSi4eXGZ/zTTKsO5hYF7V0Bh+CAUnPeCt+WMTh7bYZNM2OdYqmKZ4wC51qG5yiBZ5EUmg2xjR3mO3IUK0eQnoFw4nN5AEPKzDDlF9ZWSxUkqqZ4e81le49085nui2jBra/PnHDHD3z5l/dTP46qvkjX1/Ezgcukvpj+vcJ7RO3q+O/UEh21kZjR7CbcRBUzQp4hkpkCBMgeuU1EY9yLUH93bDqVk4x4NPqD1m5/aNU68HsR6lUNi6P+aCzTmHdu2JEB3npJw9PlzfZn0gaI5Nih16iMnuEIhe6TGmHubaUaZv7c3hirWYedQG+jvZQAsOjwpSlKPRHJSMe5Imw0B7fJt8c6XKanDyJgvjLLYK7WbifLL1+Dd9bH8Mwr8cUShqslIKXpzzd6rkU/yH7JfdWARfZCB9Urql8aNP5L/YOkD5jzczmvu3Hr4z1J4g/QIjjlAhJJng3uQTaPuDMl/QDk6JeNjmtXtQU81wAyikTO+Y0rnbx8E8ucMYqm4M8TBiITXfMl1MN3buPZ9ieMnpWFwMwkoTcu2K4tUJJHq8LskGidjKj454sCb9J37saBlnpJY5uqUmAlmjDf1v5Bw2vLT/Y8xGXCMDyltGfBd/LqfUwPfrjUmUDzWVSe4bDHLPBJaCV/VyLpHuhqK1HVds116CGYy4SLlpNGvnNIukJBy3/iS1kwg9Uii6MZy75fRKg04mNi/WDOp1gTqebYie4dpGGtloyhFfau2GLNCyElG2GChkJIKNEIwsdm5q84Fola/tSZPtD1k50ffWGrOeJg9Utm+iJnplzdmDMlPShpTyXuqvzlHLzmuhZF5W2sCj+spovibXdp/N/OfqLKU03NVbkp8ak8N7RqnMQF1WN/6v/H62tWp2iu+jDfb31623qcrGfAtxRelTf4ImUE5iNeiJiczDuqfk/pjAjEs6hP/kYfdiUYF7Q2ZIwpIZCXuRkmS7uE1zohAoynzuD5oyKam+YztpRypxa789IwLeVNm8j1aOkXPUrBi5RPykUWMcPndmK0jayO8MFs9pfdAdB7sq7Djv5px8PYXZz4s6LDZS/8B9GLgVh7PXtpEN+8CVWZSJ4+I+VxPhOkfYOp+l4grIETqQWr9KMMa5VdDNTU0PL9OqSoR+miCw//Cg1S5EXca4RjsX9t0OHz5j4IGjm9pfWFDLpMQx0DfCBVA4lCQN80CD7UBYCiXK1fDmgRqzH2WsuvFwd7/GMetsojDWCoDIOLXhYQJG2oWWvMEYjvX4J25jIjQ5uZgj5FtwFRGP+z5RuJ4s7vnIsHxTduaYpKXPEvP/ofmS9NzwvAQb9hjWLzl5jaysPrlz/Vq499t+GCD4YsEzzO2ZI+bk9dcRe7Li24cqnmUt8M1N75nPjOR03Rb2hg0T33PBJPnsXopobyOmTx2ca/EzeEgxib8K3hU3FczeN1PRWd1jHcaLRjQGGnH0Yp8pE38VKkHuyHK+k4GwJYPbOxU3lF+JHFUjQGL42yV3GZfYrk+5HcXiCICy6QwfIndo2xl4lbr3wRQDmQJ6OWQP9J4qkVfj4KiqjupiUWfPFWv2nijqP9VfkwBqC9yFy/Rl7iVbd1Xj7gFX7wFtaDLyMKCXRY238HSEQ0t8ObPnltiAOAkTK0vr9/TjP8x+voo1Fi+uG/9GW9NjeQg3peuPAnaZpJbT6C6humSsbwpSl2ENmwcqbZ2CNFqwP3PDZX5qZZpROu7tWpjDJU5E8vR+NpRZLqqMdTvwilWCctkG09PrdpLGTR/4XeW4pbcHk2BHz7ZkrEj6Qo9KkA0bKypZXYzY7ErLCg9WKDa4kWSB1nXflf/BJbLChLmKoE6C1GNsgMnXBzvNLd8BKlGhN54GZ+FUvyizQ2AWPLJqCa6ZkyKQhV5zjoOteVYXmOntk+EydoDbehVXrNlSq9i2O9mZ514xUEdDuiAGdszNyXjy8nJM0ayVPn5R4wgZ518I+tgMuSTAkt46plWQLEZl5E2awLPmrJp6XkTeahlruBAOQDzD+uqlE79YojTgLRo78YpeOiJUI5pOXdFsAllruXlbDeYTC82jaFjH6BjNfkJOOZhAyhWnYVJ6LfXQZfmJoJCqr3xVEEj9qXrUtuzAIcKlb9s6KMfSVKKhdeVDlwqBGFR4QzEV4IG/mQ8sqCjObtd8FwyffaePHqvKRbYWy3CLE6Vsn6HeDkb/puphg3E/E0hLZoZJ6XKN105o+RfnUJkJhl54Z26Di0XB8CMv07Wv8u5snJWsYQ5sA4h3ikg+P2UvZHySUFvO4caPKFqfHtzkeeOKCo81gFn6O4QWeP9QeUX1NFeVHFUdnNeDR6sgCYKCtXBbcsSOk1rd/Kob2lKH4Vvf9xBEqPqvBnPTqa/qyit41L1584TFh6TK1eYSllnYgm30qnWufSIB0NDwmnGBrPAMglxpqszIOnDyu9R3b/Ci6N9NWTaIdeeFOU/dqBEuwUd/6M/GuFDw8j96RGdKrHVml1RlHp82x7XFOTlIhDM8qxatlGzlKJ6kp237S84D0GcKhpiWeI7e7UMTBhHvIEDmpZfw/TbhCdNadlG0OpGeEMSUdbGl9YYVgPXdcz8zr5tNWDZzHZI3pbSku+igXB+xYbCDCH7p5liRN+O1Ykpnj+spN0hT/iLiIvdyoj2U4/xVjkjAGklEXO/+YopTH+pugOqzNTDRJw2dCZlb7xk6nn5IkG5Apvyv3WTJu15EgsG/TV7Y/o92smZ+/ohs77rEE8inYVXRgKzleWc0gMUXLLIFyC4QUvmtCMRgJad6MAAmhUowqa8KxPOk7ewwbiUd2rorOutkiEWH5wDhpTYjXl6gBa1JyeP00hTums7Hk6CSxAHIXDXfYknb8Ed1pnvakH5UuPgn6/EY8S/5YVioZyBJHcOWTadm7EIURBJQC+xTTzU4jy/JY1Z73kzGdF1UAddyAgh/1WxMb1PGI645DK6AcA8K9wxRycJT+axVyY56iwgOQQlkIHxmcoQACvVJBJfQTXsoz2nd+lPbXBWrmSYh8jkiTh152Ir+64msioqZnNcUl+8Ky6gDXkWjrnP0fiNOrgNcd1lsX/VDlqZ29eb8Ks82buD8jB+uKjPRidDkBw7sfjmltiHqjjZQdZ9TT4LF8TObbGD7zQxmKTjSlFr8jxLZpfMuKwj1LHawxWl9n/0xqkreXFjcLJzLjQKEZ9ko/8GD6ansmmKlJUkZySnUrxvVreIyYA/7in2gvRV1Z8VnZmC34o/SGBcyY/uHceHG4StpANDmdMt+nwzszQ9Z/OeKEIRCFi2TnvUdLbF0Mose2KmT6gH2fDEcw3G/W0Apc8QCmW7SmXRnYWDW+iGQFJuIa1mQwOcUR2yhzdA4lk0cioxKusodicUXQarUUqWQRJ7qRZLGEoAnpF6TbWxC8DEffdovhYqK4V2qDqdRN18dqHNosI3M/cK/Eo9A7cUObkKklKgL3LfEdcTKtKa4QRAQm9ImYGt9X1DXVTzMiMrXmeZGGVZ7aGimxZNKmKv9qwKwaFwUGF9vLMRZfCiN559yoiQmP/FDDUIaIKVzNlYDHhrm6lRUDzBzzvrU2qO8zP2W5luqsYbgagJAliwuTJpzf714XZhp0MPa2W1k7QQVdfXVtzdQMgonZhUCe61HT3YVrPwUn88dPJp35apG4gigHGZvRTbrlAjgJ3nBPvtG5hy1GY5T7t8u8wEOQHerUUsXaFYdNpc4o5I+4IUDyKfX4UlUkXs5c8Qz1qgpiezPC8H6fMxf7UrjC+xE/W9tz9Fsvo7Ps5qnJWZk8fLSh8HNG1yMjyI9xO8qJcCdD8KTY5cmfVH+KfjtoQDWEu+DMkFmkR2jF5OcrlgT5EzuqJmD5T/2u5kI3UzDc/memT9mthCyMSYOm2B7zmpQLm8yIZcylnl23GGlHhS51+Ua1Kcd5lzFLAP7LN7FyEZYeMmh6gg/zydZ0VHPxfDPcMn5a27NoGfLVbprF0E9t5CkFndWie4Xg9yQcDdk1lBfMmXDDgo2l8fhRULPpwUNo4znlNWUxCCqItRGnsbi7TnZKIvWv4MX4LAT9YslNe0Y7J+bZfBaJVquyJfyRDp6Amad+ayAS84sEUazaao0/KHkm1TcLBL5j7lyPV/f6sCKVAtPEv/EJvxtToV1+KtUeEHBC+3ba9+bHGkxeJF5aZiR8eAqkYyf9AvWqQFaj/1EH/R9D9lndedeNddfJSIbJCYc0lsAL1qhPM7qNl9ivQRhE5NnGT3kwcDbQHCghp6Mmt44L0/cre8pq95uiPqD7bUrvDfDC1KVZoaothF96xVH/ODIQ8TGI7BSMbDkV0b/VbaKwst2Q2v9qDVyE4m9vCogqubERSMVrC/vMTGc1Ha9CHooo7o7gbHBJ4uV1PuPUZke/yCtA4DRvWvZqT31xxgSbvXyjaB8+IPfBVcbzhtEynieoTxUwC+H19w+3jwSpl7DEg7/pixJEs4/i7/mRDuDpXkYKtX3w3Mk3JKHqH0P7sdZlU107ePknRRJdnfysxjc4K85B+Q3u/pAG8YcofcQusbsOyfz+5D3/Xf1gf6XVAMe8euNvCLJ8N1OQ8qBkC4wuf15XZ8hhJUkqxjVjHwD1VHe1EFuEmJyCP6VCIRKomjFkPhlTZGjCofCczsjqRf3Qzt29qeeCfJAA+fcJUhz0/f1IBbiyJ0/uVsjXnWa6cHOPfhBO2NXK2zXVf56xdeZmdHTbu3Xjx1NhY+SOq5Pqu+w+/WS3D8jRDOAaybHpnxTDhcju3LCbR7dLH0LkIP98U/hVG9J3FsQVdljrmgMLTPlHT9f1zHfoAQIoh4DRoBDBxgq7nZcS7JwuhS8HG86x+J06VVz7MoNgX2eIplCpyp2yx/cBXmBz3zYmGAFOuoscMbx0zeC+80zzjFn7giRUCbhrHQly+E1HasSOxVEJyk9PskD0bpg9UU40l8LDvildlu8/uPF+Q6qMyuq7rGxS8OXJo2aFLFm2yZZwwRXJIyvyFFPpaSsbVWrse4uBw30f7PUIeWFd7y4r2lY1HLTc1D0lAV6BOX7YLxsSnD2aXXPQ0xppSJr8dfW1OS0uVKLrRp9QY8zxZGN/e2xBYleRek/1giyXMhd86/hYZc9zXdHPKJrznzIzT8CmJ/WmkOwnxUnIl+cfK2e87Q6ZQHB1hIln+E2+km6p/acKDi9Sbfs51Tp5x1yVe6XB5wpQ1N+2XlXrE5G3uTMa+JnzY2TH+SfceVGhmcYYyc/ZXWihgDP0MMRXhUSFQMvhVt1VOFONJ8z/OddCshnk9n5mQgwVRi+5lZ+VQ7H4yyF049R4ezLDmVa5Ty5G16baYTdJNJv878KNeGA6+JXS3dnrc/49rvy5ve1vSE8kX5q+M9cYwywMTikALKZsBV4pgOq1FzmIZBc+ECoCk5zcv2ahsDbNhVcDAqEonLGXrzB6AOe+P+Mj4SwHoCgquQnet8z+INAxSuSHta6mhWXVKKsVi88UF1dFoxm2Gjl01SGVk7IsTYFH7d8PdvEze1QS9ZaSh52xSf6a3UE1Z5FlSp4n/I1dwRG3gOAQefHzQKcpcXB07vA1rw3eHTD1UB7Z0tZGJQxEMVJZ58o3d9T7ofBtfAmhfgCefrjCm2efghqfATLG8U9D4KveYq/e1M0ZchuGss8jKJ3b3gPhX5OVlbywOXd777QRZJR15Wh9k+jbLG3N8/fZtp+/QjwnEpe3PxfNiGvLOyWCFuq4BHnzU55VnM+nC9EWXh7epUTcknP92d9xN7ubjHwLv+LyIJqdHMk3BfHkroUv5qcMHkKFNVi0ev09esyJwXeCWZohyyaOWI5zdlAKCmeu1Dq4EBS9ZMiAILFcrk8tRY5KYvOErtV6UGIFbcfmKoSP7Xvvpx7saKOtP/r503wHA8chQMx2G9bPcjvEO2WIw8o51I/m3bvQn9A5uKJTVxgTSao2kwXLrj/bMhALbYIe9DynD4uvKGnQoPnWksmWkLE9/bZ2GpiIKshhv65y6snCnWDj+CUyaG0dw0riy7Otzye+QlZM5HOhV/TLCklWd6Tn55PQeS6/7SR9dam6ZTzYXoDwJdN1guPEUxClPCRd3P0/ZJ2pDwOxDfulXdJ8nvS70Yv+j3xBbX5JqsVQmumuKKy0UnLbkg8Vpg5kEdmHEfNXoOU4N3QdEUqGAydbUwlGMN5lU8K03vGdSnOXhRPh3Gu1+71EGpsg4gHtqZf5Ki+mlfxkbrWN+B2Oa3jxZdr4Uh+11ww2vF8JHQN+ZKPq9w/4qusQee8s0/z9EqUtQubLJAAUJjskV4eCFXUl7010Q/SJ9NVGEBh+H7Q8UbKaYodJmxikoeImJ9/AsZble7rZQdPjlvddB3p0gUQIb1XXV9OuhSQ+3jrOz4Y/s6jGRrT4GyVeoTJumXvNmeNf2UMpKXRgZ43SzA5h2KSAtcV2ZCweeZQOr5HEMSEgSSH2zclmcq8Ffg0xIo1AGUr86nKC+Ua1jAVmfLht8UoHWNtoyB85QLHdtZWkWg5OOcnjAuLmKYqY2d8vVihqFb7RjvKdRIPh5xhkLTsVPtMWqmIjmrhzDh5HObZfDMl706l6zKDYaAEZE9EuGuU3aNUN1MqlaF5WMuYpih+0ABPXUM+yqLLLH0vxOTfi7BwLMiNCEkPXIczsPF5IBYz/iYi2HnsJsmuqSg2xe2THNEy5ExHUIbt30dDbaC8B+4XYzmIll6jNY5GqvJm/XdElwvMHv+yj5mZM8tt1CwSQzA+PYNOQGz7HCnL3E4uTHAMblD8SIUwYeUqB3DIz8oZ69Xvm4ktJEhu58qAvaP0SH2X+OMTXiZhljp9kRYWfy6fdywuM67cIZYXFojwvTRyF2D1UuDaC+NnsRW+86JgP3Eu4MHBSFeqrtovgoHUoxF3qc6M4XlrPEXCnvcf7cEExAWSQWrJ5b1yPk2nOo9suHIOmqXYTv9epje3hk1l03hN3UUdp4t5B9BtPtzFeujS/jDvJl5gKw6H1VrQvt0tZBV7UFHP2Pk9chJLU+nxnlhg9vFhb6f8I8wG+jQ/Vj0evOBlnDy3mTZWvVrgTDpSDVxFea4tKyiXm8imVJ8BhTTnkSi3BPCvAjZZMuzrCVZA0Vd9sAW6jAVxm9yvfyyr68UFsML+46ddSDZV/XfgApXxDnbVHJA7rMgNWgfyY8q1LkPFoFWpnBjl74vB+2zPB9WhLxa7gpnSC7IKbdwc3cxvh526BZkp4sEA1/PBZTXEwOsJGzO8aOgPIpaOCLtpWoyW/OUB5HkX9AlnJUYxwNjbxXRiGCbKSqkv0FA7Oe+RJk0TzW65W6vKAA5stdq2vTZjfFeceAPWCGXHflgMXVqxLBb4DT8tzoMVilojR9yudtfL9L4ycXjTWAiacuBJa1Pr+EHfJ6rVrS65gOpYtXIFyjjM91dE8ce9CacRStqN6yxG+zyVFXXbgJ+kZ9gtS77ylCmRkrJzPh9YdCz70oHoRaZdaYm4d3gDoItHLFnckTcxwmHo5FHkR+basWfRpIMvJ0H5qWID8yrfujiqPZ1Ujj12XTRT+ZJTzuinndAW5bSO59bOD79UjtneUpXhpr/3Z1pbvLRz3fHv4Qa328FB6YF14T/ya0I1JPsAW+hVwESmgnToAACVy2Tdw/XB5rRoM6dMqmIF0CjCJi4GsEX24rISOcJvbbPtmWsfC2C9UlBc0smakcfj4GRKG24sTJCiV7JrXs/QK+KY6+QtfoeGRXjo0ZFdXUKsQ9a1ts5MMhDxnNOmUzCIULeW1+gthQdp3BGV+RCPD+xUlEL/GVhKgIJYc3xv3d4gDgE1O94RuxPol+RhPajpC4rgQLgPUB7qqRmlsdM3ltgcH/ZxxtH3xvUZi+/ovbO1r3csNvymurAElDB9vQagLGJlY5ku2pk6D4tid2igkrf0VYcabSSPJviZAR0POdlEBjT6gZdJE9D2KI3E1OpbfdwjXX1qVhjgvQXvg+o7Ty4Ld7xKmwu7rb/oG3adqNCSt9ZnglyzeBhKxklMjpY9rVKgWbWwuj9NGGmaEzumEPzNFd+2uCe939XAo3Rh0xbW84mu56NnefFuaJgOGdpKJPVlQrL2WdOCHaIDj1bH7UA56LQR9IHugTUWwgF7tT+9UQaj5HlJ7vZAXqrz4lWiGYPqy2W+aagdq8atbbW/OpoxwwCrx5UVm5dce2BKTKB9BiqF4tajzL24vrcb8ckSkRwQkrhDjrlGiCz8SduRY15/mCAYs1GiDFeTsdPFX5EgWF64+M4cmer1H47J1xh6DfCicT7f7dZC23b6sjontauFcSDzr61GWYwNLW+NBNl1rl9kNOLp7/j5X1+bN9W23gfky4+DDxk98BBl3Vy+NY3uot8EzdcRE1dBvLkpZpE4GOwK6N824ybGzpOcIMO2R6inpFU3icsne0acV6dLyOFkhRNNmRh3/qF6nGcrFoxhR2rOm5J9ZefXMDevriwKzs5Kv4jMiK5OzLm93h5Kvgw7r+UyeQMrHhnsxoHjLa4vvUHMI+X1blFxmxIndzlpVrP4urnr+SGBpYslr5MBfuIqTZOXxz62Oj/62N/QK6E6WxMO6CN+o0IqRZ6V426ZUiZiAvZ0ukA7uGfROizLTsysFxBhSDxNySy3qyk+WWfQzFC/QlCtKzcfk5fVMTyM3DSMmXOawESq9uTeJdlNTVBkrfeiUj4OiJjPoJDLLkIrObZcYYpuysasnClLDmfYIjqIuh/s5a0ZwjvPD5XNys2o/yqgLl/R0byZo+2O+QLHpw3N3swiL1Rzxk0M+affC7FCxSs2QLnwknYF1FpS8+2BAvrDZEh2xZ7QSmff2/VZee9NySl6wki3oQncLwiF3TK3I/P3PqTj7g3zGcm696f7G8YrEMvOHWVt/8kmL0/KtvuR7Qc7rLfm96VNTKs9qy7EHjtf79WJjXBFa+MwC3JRwRVVaLa6k81zKmTr3jyfgkinJKaUXzlmQjV2yZPLVxKil6sddnKmaSikH/Cf0ePnfLG1g+yr/jk7k6Ms/Ucm+2Fibd68UNSCw8ZTBhUH96jY7B4nSM8IHll2KQDj1JMULmmmmTrTFwkDr5vjm6weVi8leZPKp7CyOI2hD1GS6Y97FL/hCb1KfCjtYi93dwf+PqQ1Q1L69zTZat6q2JnDKieyE+NNGmsgKY+RHwAKdMTnb+X11YkQFHyIy/iJdFz8kykCAH9XEAMedRkfUYQQ8H1k/MUuO8+k39E3I/bwYvEN37z+nKwM52QsLAXrDHFnMqczP25L2LMkHkCIJDmjuGx4tsZvmzPw8jB/SpM/UrgS+czN+oMW1fGyzRzgQzBhYqxvCf1PR+xKJtXreXRW1ZDEsuuxuu6fXbQ9yUq8x+W1xJgf0ZYMr2LNmHNcSccZCSRK/wpOVZhxDEWTSI7pPVm/+BcIFqTdA9d4qZVFAC+aSrKSZWZPCMiNtGv5kt/nytI/q/KVDmjHsTTJAOUoxXo89OaD41+t56JDpeQFHCWlIl3oRjYjQDWiR/o4FaHdENkrUlRSfi9naFUraPizPlp7pLXxdAPB97rC1hr9E9TN9FZVqpaRsrVlfan3g13kssxK4Qnod7QzLwRXWj5NPpu1K+qNl6WEhMD5K6pX6AbisdSGWo3BvvS3mkJF/Hh5P/QufjkguhyOkWxh/T+0+ZOISPRMdj8cNWIvUxiraitUdJBwmsr9ALK6B4IjLqPV0RaBQx6eJ8RLWFUa67HnWoDxhBwijALuqMqaGTwsaUW8aHUNOQe1rc5HlpJcQJ+OxCIa5wQ3uctzMgC1mr+ZQEGArKBiSnPx97w68Woa6PMUGDUNcVibokQopuSrLCFjtwLeod6u4b10O1WNpmW806OL/dZRLDT094WHFvV5vor8mKsRseotJEEuqjdagrTleeWpGhsVwpS/hjY0gh42P9ubqAVqcDWoFlegyra8gbGapkS3rM097Wfj8EbJbYJiFAGNzptfHXC0vNt1QFeaX/2OMYqQUxXThz/x+mYGyAOZalSwWUzzg3F5cN+HnyXwXdYrDVfwR/a4noev5FM5FtPBud/7+NNFql5TUjkA+M+xLKyS+SX/2r8Y3Hb7huhgZ9/nMsFlkNRF39RTV+tVSqzMqu3E47gi65dt/ed5AvUt/aX7P8wvbReKVVbsaN0Xeqz4MuWEvDElJQ32Ir8hXgG5Xbx8JazoVqRrQ6htGYLlzGuudyog9fQ29zWLTiU4uJl6wis2qcjV75Fegi7RH7iqKsc3t2szf2SC3Ejtw45skRRBrHdl2QqB9jrO0422YQzKkDo++aEwD3ZgeZKuDzRbN4KpGfRArWwNN+cWAijMmyV9yXRTFesRnmL+7utNTojafD8dpYvpodeBJkIaks4Pq7hWTaJwZJMWRXkZFBXa36aKKgfcXxLky4VotGKxMbHeSPrKQCxHb85iVX7qdGJn8og3ZwB+M5Q30jvD/TCocM1fC2uKP13+yPXtE30Qe3N8AxRS+f83etNXfeNWdh9T834l3ag7NNjXW4xwJ0Tdi14alqjK8ZXXgi60q0CY08JUEeHCZsa75WWPO5cfZgqGpmUa/XZ6sMsET/KkmKVUw9epQyDNua5/NYUrhk+afzHn5V7fs3yc9DtE16cVXRczEadOIAFo0IZR7hxC5gP8ItytNnDH5zzEIdvyZ1+zQhWqtMXaXj6Zs4XT8pX1nA0ftsaooMJY5PwQwf6J5bu64beZ853m7Ko2qtxKcEd9Yb7wI89DXvgnunzEGliPgLUPM3rhbLhHqri8K0jsak1Zl+5F0ihC19WyZljCbWcajSN2xiOcYeV75jAgoL8XwcSksEiaco0lDcNDxP8ZriFnKZYLDxyivinOlUeS5I6DSX5p2g9pr+zhg8Z8t2XIP2L5iHmQPFKVTeI8UYVkx7wgoyhkSTEHWfIVYIMtORn+qWSsyMXiO9xZBqDmftSAIx6G7RHjICn/G0D8d9qu+rsZ16MVTV+O8pv8vusFhHWM+T8npp702B63NdrZaglbj+aS10xw8rQpr6rK+xZffMAJNccp6/IBtBQBsemgXpe6R22F0XzfOExUE5fN8iuIC+jokIP+6qdbOo4Z0TgsPRPmSGR3MUohfP5fIvZRBpKjLXn37JTMgZMz50NjR5g1deakaWdFfNnbO+7dngPQki6CKyIx5bDBoFZB2r57ULsmGYWXw+Tmrc52mGEx5/2BJPFMjpdEYEhlDNpH5FiwYsuEyZMIOi5pa8Je/Yk/FX4Dciw4dotZslFwyVJ2HWJQ5EOhl429e1HxbJaV6L+zl3Xu8aUMFAQjY4RWrNICvm73evB4wogpcaR/KIv4smkE5hMZ+AgqR4Y7/k353kdulx1fLVbVs2OavIbJVMJDvRQYU/TQoHw6cEbii4Q6ULY3OmLBEL8C//sip34+8+uzz7x2e7mNSgDk0gufKRR/3pR4YWU5B1g5XJzg33P/thKVw/+l/NGXDjZstfP6TlCcJpf73ZSuzcgvRbFzC6AImdz1G57q4gDHwvk3JZzgFyPhT39wdYIHC3cl1C5IIctC1JT22NFR2oZ2V8TkVKeOF+t6jVua7Zi813Mvm4vA3LWIIjjQOCWN0t38gfKDpN62AWrlFfIktbEHiUI6w6PS18eJhIa7E3x3aUUl3ancYrS4qee8X2und9rSF7GlTP3en7wuWlnhcCZtfAf7gpobAXNFez10MLKy5GAY7+CnOSdJvVfmRNMt9vdWORP9/pbxvVlNFu17m4ctI3+KSSI6+0z9RuSyLTU0sjhmyTTSLMGU9SD2wz0nwyV9YhIKEbn+r2bKv7afHq7MOuo3OZuMBS+0hs++nhStIJ97DoEgFXdX7yXfK+EkjZ3yOeWP/Gn8DMMONCoNs38F5i8l4ZaAqRpmLE/EFgFJ5b6D+r+fvECf92Vu4Ywp8w7uZwHgjWkfRWwgsdnnGJoz/P4or/27JgTn7Tn1IbTMaBSkd3gITZJD8zk3SbT9LEzBX4EbqN7gKG+912fAiPg6T18jbBQSc1JCxXbZmtKXKXxN/1MduEWedkPaVKMXcAHu1Pw4T/w2+R44BFVoIp6HGdZmi6j7qx9CJDBrJES0QLQL2bRA7dLX615pRFGNGUE6GWjmkCt/Zcpuf7fqxVQkMsXA7qneiERRZi+7bGacBD/j2Yy6V1h52H1+8zTAWzZ+bP/1MjG7tMJ876CROgxxK5HdoL5L6+0ptQ4CQQ7ik4uA2J0QVSRYPtXczw83FgZffjNR8CPSpo0aZCkVpcYf36alLLJSNvO0+L6c6LGEcFPRAFM60P8zwEUfYl5kkK8OxJvJeIwWSaTP37P9pqyUSNprTMS3tGd/LPir3b37PM03huteGFjzt3RO7BIzTWiQTRl1K+7+MevE3VhbyGofW6di6J9vk22YTsb47sQjY1MfucWbhkIxMZOsPJxE//j4WxkYaypg7yvyn64XSM4vXOTick2PQhni6bD2DlqTG8NyZ6QdOsPpQtR4mLPl3CD/Zpo0FLO1OALopLKa6uNTcdVxXmlyVT44Rb2y6aKE99v/I059J3C8T4AfKdUJbss1ZMJSdNTH36HTdNGUpj5T4dKnxvltHb9rHXZ76jsjREt/kIsffmKZbKhS2YRvWi5kmY99qN15CBPtKsdss4gcZp+J8XROue54jtLOb7uTahroErfVta12yV9e4tdd0qdQ6clNwxupJoEc440sHjedw78WRrbCdDNdgkcyKex66mbtq64l/4KxQzmRfLKjLwZN3PmulwGsC5ljzY5wUHHeDdmL9JVKJTS63LJCFaissDjT1JEcy+3pJFWuzobVBFn9rNtugYGN7nPsKJq9xYp+F4jz+oT0dyZzfZW6RnrVTk5RJRbGvqpqaDKD5UvWDasMC+4CJFAdIuTMCCRcaS5O2nsBgN9jCt6YXB3cc2J6wHNtqmqr47p9Mz1xvoEgYBngY8aVo4PXKkvCJkbnaKvZcj+fLTbKc8g416ifRKasxMk5tq+fEgFk2osUQJzLz3MbqJGMfdFBLp4NS410VdljRL+pSgS+BamAtQR5J8F6FaWeGWL/wu0cOwBOQGr0kmdbaEJKr34oA/aqFCns4pBeE1prRfJ47j23HJ2O/x3Q57ZUiJxyNCc599zW5m4XPd4TzErgEwZihh2q96GEd7kw9q7QHLHBex2OtqSSn/n5PyF1fA9wJz7THL7O3rFLXrDZXvzi7lSidSJBANShPK0Czr3mgVykQhIae/1Y1hlcpq0+ki8f6ExQz1QMewo/50lI7Vuw+/aVHvRXD150NaCIo44jFiQifUqhk5fCF34qXvd9QjAvQy9dIdLP4Vaz5EHD7/2eEh+3g2JCo3zsSKE13UgEr1k5DRMIDEZdnm8kM8b2DpzVc1cGVsv3xfAEI21JRsKnrjHgir84U8yTR6yttn1YJxPAyReovslUBVvf99znDES5cXFtHFOGmLt0jgX9JO6IUOI1GSyvgwEWtt1gTaOYj5kd9GHHPL2X3Wd/KwZpZUcd+WnDm9QrZ8NDASXwp8pe5+Bd/so55AFcNmuN5kGOCuJbLCtVRA6467S/5WlyhYUqz3kC+dDabGkuklOOIYwvmTPkEbZHGooWuE436KK7NjPbxqaTx4bPkK2ckh1XOhxek/ugiEqRMpgSBUZlWNyFJ/KL3lqWFdk7TmgxC5sw6kAysqspSdDbTR539eCQYhMO+OGyC+ZxppOMRPjJlO76fpTBSUNSQc7SluTaWOOS4zkoqKsoK1OS4aDWpts/y1yUt6RatNSB4SprILcul3XcB0EdSpf+u5ihN7UFOmqN83fK+kbXiaiKVfnSeYbIH4SknrWCK9MSKsDTnRODdabAdp7QeF9Emk0mai7bPC8s5jDhfAVbzqhNv+r+NqEpwsjKqqZ5gqy2OQ0rPpVgxwyAnHMZFrEsbn+/r3XU3Ul2F6U3BdAuI0IIaB8BRKiW2cj7iwUiVOVsdSgT4HT8OCy8hBNkkTkT45vCm+ciFJr8IARDPhcxcmZ5ElJHkhgix45HRF+IDFkLoRG9Z/k7X+1hMZyWPGt1QhJlz7aCLmGHVDYWL9+MbAzFUfq76qmU6giMaBvTa0jaS/gbnVVTZOaLQsCysKaKlYiaCiUXbqkTjAwZotz008YukLxavSslqC8r/ErJwPArLYbC4PI5zJBJdnDtrqLgMw/MsTA3z8m4WoNz84OfF4nm6jL8DN4WXPsRgFzXuVO6vb3e8Px2k3tpgPO7w0eGqclnSa2KF+EHvZUQbuagSSqzfHkFj83rRfo1OWRQT1nXFX8/HvpwC8uosBwLmmiGhAmiDJXnb10BOaOPpIyMTDWzOTwl31JWnMbj9b4HruAes3WDsqqw6UJO7u4fdLFKumnlgOuY4MN4nqgUA205u2CdER5B/pVFWw1DwYPE0+KQWRXxpQnym+q5mHl9LPfMk9+KjIdMWI4J6xOnIXWXXFQzgYVpG36oM9EE7jZmJmN4wVBe2UKO2MN3zOZnd6Wb+76npmD4JNqxd6YlII04UkYMko1o/3Hk7+SGJG84c377InE6tWN1CrqaZRxg6l5Mh7Xg2u8E2qZG+Rjrd0NLbRZG/YxPXWHTcZdA5lpqYUob3DKYLhZ0zFviXxvz6TG3d46jYzXLlPjeyi4wuyGKsW0ytw1ZmlWZgNeYO3mBfMhaNWEetid9gggIlmFIFq+B1cVzDsQv/rUsHocAwwxfi4TLNpr7SoC0xlRcLKqD09YIf6Un1wHwoPjq3srrKEaQsIxfK03a0ifeJerhaemeZwXdbtaqHLCYEE/O4N/pk8HR8DBNmOu7v4YCrdJ8NoV1aodsUGGelkDJIS0Cf2x/ktwUt5vhED8WL2FOhmK54EVrdtBqESur3srp5SItoQleparnz1BseT43tOt1hhl9/oV6WmyivDoVNsX5LYHWm4IhHioU92demibJYQz+lmi7nJ3cWX6HmzKelqloiERtnJL/G5lTtB0fjYVrR6xhpx5JIITF6R5AGWprZHhCkHs/PFPJORzKGj5qzOh67d/VdqQsrBNt1X9nO588oCbxd12QVc78GCyn4KB4DSw0aqHyrWCf/WN4EvWMB4TOpMun9FZursrElAWBZBYI+ZyxrZPaHwRuTN18edaOpHpqpZLzILnQF7ycHcdSpya22prY87nwYGkRDKBajEmmc9ELhwXZ9JT9+U9wLFUS1NX0IdzrxrzARccxSoocWSl7caZrRMy6yGkCT+nEprIXFltn3uGes16MyV3hdLAYexnXb46nLZSqntgZpVewN0hkoDkCAhS9GKHJnCfP5wJ8ma+wDR7OmLKqi6c+ICMuSaWHWS+dEoro9Dt5hFLOT63AYHY8JpYLVKP6fcJoif9eFnFiIko52i2Of8eTjEY+NyzfqYj2WsGOf+RMkidgAsI8Duv1i7UNZeK4R6PPmQF9CW3WqoGrRh9WHXgbZS81IUuygGWhFXV6/w/Ihg/fEt19JnRkPcuZHTJfIufOJv+0XXm65N9VaZwkEhfNopK0G0gcdpbzyxWvRbosnJ1BiPMyheB+8rHH+uD9agfWSdMT0zygKJQZUbaY5JYvBmqn5HkrlUrnLE6tvJ76LCE2NXD2wpAn9MKZsI3vkCOdDTPswS1kTCMPJQJ4BCX8MeXqUchfUFvzyimg1+axpd1QgvpK/ByNEaw5wUJd7sq7fuq7wsRIM3fScty3yTFjjw32yjROaD1De8ZFWerw30eTaOjn3SlVqh1Hu7vbZJJ6K8oj/BJPiNzeiWLKEBQ9azLb1s9+TX6AztAQQfo990PEgBxk2kZx0u9HszlcFIvBZpltryULzHuxKkfk30zXqaEcSafz2ThIbySj8zpqqmi1BBq/Lv3g/DIofm6XjFPTrB1Wfo6bnub40Mc0V//xKuOk/4mAWkxaHSSOM9ddNP5bDAj+opIDzgJoEj7JvptqsD9zHkXKtdo/g2RN/RDjzZvVZM29mE3joAV96UQ+h9pW+pUuwfDUXfiUROIwyogux2Tuj2SvU2YTYaft2yI/fCGLfRlSeC46/gUtWU4gKFgVOWw634nKS87ylr7HdOM3wDBTpgQpAL4p1xCP5ttQc7vzaT3U65GHv1o6CoTgTxePZnh5c+U41hbYfUfdz8v5jTlh/uN1JGfOmdW6Unlh8R9aPNVLq4Aex0u0TmT7ePHoor+Y37XJk3q5qLCLGnp5F1MNHxrxYPJYrSWlQEZp+5qpLKK5d39zEnkLrEHj/a34UeynsYui3f9b3rzpYBSZZU7hvcwaWAsKMO065yzwBZMPTGWUEFcp2Dv71ZTH+ZIX8ZoFNjVpWlVT6I2oCF6LXRiWfvYf93GqTEVFRo+Mf8o+GgWnTJm6FH6bCPOu4HtTLLvSDgLwvqhRa3IbCL5gLPYXl38nJt1Gyi+QNKlYkSOF5t4kMVFQmJiUSEFFLfFX1kGCA8Y89HRfzoSHtIRGK6V5NrbCgi3s9JZDRbAZQZ2GNesSY9O1R3v4FzvinvzQFdrjvtIwFKAc4JUORTF+05jue8buXFv/vriVhSDJfYrNl6kM+XyoPHvmLyL4Vn+EajaZcZLFgxzl7vd2bWtRnuQK0fTt58Zv5C2LdeCg+9M+fmQTDlL26nqQiDu3op/4qLLfVJYBKDO/2QkIOj/frkdEZY+bAX/gHD0J03VkxnQiGy0fjn76Kn2dM19W6AlxmP5VXGvVmKvUaSSD2CPSjPinygf5ldadRMfT4lG5SfeQNq8oqxrQfpCj47dF8XHvRAF5iD3s9fNOOj6RyJYhLtYnisGTVYaq/ZyDHvV2cFizjvSdd1odSnN9KcioYNa06C5Ih2LmaWLxOOe3PxX0hPC/ChbAMhQBSvam54zIzOeUI7DRs2LBle3xty/x5W0gAAb4eT55PuoZmN8FeZMq9ckC0LlS3OCPFG+5c5l0pT6oyqFXNon2w4LGfNul2ITLM0XKhxddQm3ymnOc1x7HXHQh8SVz3+5SCDn/wfFPhsrHsYJ+SQLW/25tN0R+uZgp/GwevdCzSqice35VRM8SJ9JqnWe2o5MyOv1d9OUZg9M3/y/lX3TiFMzZ8MgdgGfrqhyQle4T6D4/AJGbqe1XbdXm06i768cLLnraB8m0x1psZz5ZTsw+ZVjDNNvHaWhQHz+fDXP8WxDjWqzn7IJLCd7R7OmTJsSRta1XMDhW6w6LMCMQ9Fxbyh2YTHBi6MdDtzaLWDHCEYKm4mwKuBYRgRHhs1ZiasCUDgpgNeG+7jscTzsZec/Z/xzpomFM8rxXVi77VriBa8SIcM0Nrioj/7OeDxZQjED5MQQIynD3TvmAlWkLJSbSlmR++zgMtPJJdwoo/S6JRJMZ6JQ6z7nTirTwyetYrB0rs3OLHrlZGfY6l+dQdN6zzyXDVRuDAIrZOBY0WxbrVAbgdSr8NCV1ogdWqIIudCUAO6WUeXXf3EQE1DyO3mW5p2TGB6m8Uviw6tl9GXKTKNGGURGHDBM3DrquHb82gu8eRFs0UCkx7mxl5Wi4LxwYVA3WZmRAXyRfp7kffzkkFLCEujhJlINQ3bA0r909TbJhgvWL9GY8iyENlLMU4vw6yqCGUv4UWcmI3+WnfqdcK1JyWmK1OY2AGjm2NeB04h6RgXtYoJxcbCCmrZXdL7rAMXpxI+kZJqWRYG9NzYueD1PbeIMqAsths975PUzfz3F9rdaXt/99gxl/L9PZMhRDUz82R0Xd6UOsqcFzTnFmQlGYeSADci3ppCmOGyIX5jmPYPb6GoDhzQfCNGGFM6zhkftRSNYlvbid1UkryXxdfveegHK0cFu/riWAQVmnc6qeMmtrGWh4CvG1e1qZlSMiUueo+MTFWfFFwl0lrlvVi0rvb++y67qe/kAu3ZoPm/zyLPSB3wMJ2napkUaKyoZRgBfXptK/1namTqrAq/+alQp21ciXLUK2SvaFj+puCrUf300eNUmHNHeiqipwecf0+2S+5y25lIF9YfXcQ+z9BTctXf7Y1pDoijqU/kAvkiiGF3UErZFz1PjD9LcSKdaY6gIkt8wf2nK6cdhEJgaPfnNyFo1lwpqZ+c/y516fFLH21RhwEq/EdBNZtGFm4HeZ9/cMZt5kDozfUsrro3q9ZvwtBKzS1l+/z9jTY7n53MhC+nXLq6eknERFFqzsbHP5rQMDcg9quouM6JJbnYIWEZk8JPVgSN5CF+yNd9f2eeGPj17xwn2VZfwxuf1GFfmfno1It69m4lCzVuFmmJ2FTL+z22pZ/y4ndlp+3p4QDJdY+VXcsuLgViPx54ZcA/dkZ5GBN5sNF/97gZPy8qR8Rtk4kKUyU1o8b6J7nyP6hzRnufbLwT6OI6JEIZV20TMU08stEi/xcng6Hcm2TZZpHPszpSzVxTKdYzlsbj5tlC+k9IEBTI9z3TI9Pmtw6a0SP5nN2nCSEmNc/LpgEbKjyFuriJZeIefouRGC4FqExFrFoGHHV7eJt3BKPCU4L4VFNxh4aZTA+rpyvoUD6Ia4xQIBItSTzKkxEd27xYhzwyWzz/5X/Zx//3P56aXrp+t9vIiWxzcWl6aTCsrwqKcxDGCtVg1DQSiHjRlfi4+pDn0ZI3HmkrlbB58IkK1uppxr4rbVh2e/zgxz49IGbfP62TY3c5UsMiyqIE7MP7YKbeavcbBI0vAmWSdi1KAwQ7w+CShYIrNnC0DpX3WbyV53ip/dIx64/XYNsU5za+wCdE/fmJuU1XIxd5m5tigJMv9ksMcZGe9KADzxyCm1IB9e4skGtFNszPWRXITUJTpGbRLf4bmLiCHrp/xb3l+Vcy5ew31xVTB6AQ+zma1guy3N6sGdjVcT1Unycr62BkPsjXkc421yINuI8/8WoRvf6PTHLz4UK2jkotb6uMuutAX5N0n7mS5dmnPD8GuFza5fBvl6sVEWK/ch59/yuCvwfJNA4M78ztzsAoTzbo7R2JPPwss1ySuUxfdt54W7DavtdVpnjJMznm/K4YQndnJSM7y7nMRY35yYsRBMbQ0sarfFhDDF6o4au+J1nM2LW+5F5fKnxsjUjkJaPvVGJ8kDmMRwPpTeNKxUwKzZ2MqZ1g0mMv3FkUbIfi1ofVb18WUUdvziyRfuc1K+ZOh+9qOF5xA78WYmWTlzX+1i/P1BBwJg3YzDIgJ8pWw6SR/urLj039EuT/rNYzeN1hJLAzhjsIBFPmh/NtqDMza3rIL2pxe5Q/N8g35W1ca4v8c8lN46fGUda4ISCMGUNDxxkPRJLWpdX6rH6hz9ZVu3VnHqxyeerPsaH6FXPrstuTzCQ+zJvXlj/2jDWIHAZZgOC6No6/BVSQNEhanFOUvEYz4lsYyh6DnBlyF58Pnn2zpHiCGU5ilYfo4fj+hINKKwab6OhtQMu+MbxTTOn+bvSlUZSV0x5+o90Sx3o9sS1tChFTKhO+fVR5PTVMVEhubp8VHCSnVL5tu4H07iGO5H8QOV1ZeQPlqd27TSJL8q+ye8pFbnC8J4Iyd5qdsxGYJ145RgUr6fCbCRCV1nNla45DqSnJa8PjY6/raZ3p38v3PwwlU2T8fT7em1ec/qEiykK5RDRMWFkpHwNWQ+Q/Sv694ofRRN3nP0OolQeCVqOn9dsrny0ZTfj6AMP1NdQgILUi/vne+KwIbt360eTCqq4vqKmdpHLcFHpp5rp9YCoWY4vrqb7wwt15JPcHnkpjglcOfWqR4Maw6vWa6cjsFhyNz1EmZfgaGsPe8Hu2F8clvkw3yFDt7X3GnSO91wCY8KHAmmLk6KPA3skECUT2Cw7AKMIP2Xga9cs7nDbO1t3ouSOQiW+7O1NEHzfs1Qkoc+u/NGvtlskee1W3UEjvUkQLegIY0DKPQowrSWbbFP24yJkBYL5aSw0xhlQTHN0LVmB6gLytQrCdOxIjAOeTlvCh0j5JT3FSTUgGS+psK8mdZRbcjnRi9tIQVs/8bE4jwtt2ZCMbhl4hx5rZ3Gxtvf9prPScv99EJNi6s96LX3Wee6KApsPlaTPsNJUmKYL/Fm+XX5GVHS2HJ1NG025M0y0UiPU8pF9rLYgQ/0WovEzgyC5qfw9D3vd8xUUhoBdPSRKl6vUuoTOnJhhu7L5I7wZChh/n85sWdYgtbXgVcN00fQ/ODmKHxW6GdDIv0JwB+04ZlUjIzsmrnRhhFtHrNCjLzxqM3j15tzqIWu6K+nJn/T8KtJ34UTfmOMPOOUXEFsLgzNz4mG0uSZDKZGjFnmV33Awj+0TiQ01vdLRbSIGo0DkjNYdwSPLrFHoPW9Mp8HPbRXH4KUlpFz+i1m5ZGY2/qS/jr5/vW2tyqsmiOjkoBDNXYSm0ibHpd/NH1jHa+DzKPRMSE9ZKjExtyWlmyhXnAU6MTLOub2lcSZ1dVE87piMzNpjbVXqB/tncViNtgG2dr61wE257xI8TuXwz1lGu/kSPZbaO/LCT3i8xaznv19LzQ3qVHaVq3eK5rdQETTrLI8e16H3LS9GhnReR2dapz1bK54DMT4uv7ryz6vk50doWrhlZbmeHrm0aA5+cq6HsMyUMqt+qpZPUt9gcp/bGagf7lFhxtgO2/lezcA66uqy2BQs7h/gDzpm9r5vsPofvESgLL+k8nylLIMhdcDtoO7/MgD3ihQXc2py8Kt7y1NKZYFn1fbyE8Uwd9/CGp7DTYHHS7JMbJ02JRp9oASD/SZluscnRmfnmVD654lWptZ+awAeHtNMhR2z9N4P1n/X4nNT20tWD+F3qcTTKnu4w22uVs2rN42z3wQ52BvcUNyh3s5PCCAX2+WMWx5iqJ1TeeWce2AyPmUSKn1iWfDUxdmbFj/lAZng+OhHIhZdyFL03cb68/takl4GFs4jB11S7rcZGPY0AlTTfu6hYX1STA5EmL0mYGlxD5dFYHtvKKcLpYN/dSGbMBtu9xg7vaZUE7ZB5IgU6nLvdROvmbVaZgxBL/dKVa5ZO/Ad/sMYQ7m93eDIpW6fR+0M6acvgqDgByNZzEC27Nghykqis/pVjGb1nPAMspPLmgPG40UZVOqnTsL6pE7C5rEMz340Bcz+dLnjXVFy0eQhUq6+6EYqWzFf3hLjsXb50S8ZOXmBxDSLK3gCXIA0gC7/nw7UfNS6MLjFI81RAbF65shATb4J15apHVwCuT8O4NZFz7FDMM+ORKiADgPjPw/BjY7za/Fq9SwpGkwZt5j/Hbn9A2QPoP+0eO03pqhH+EJMGPwLMFC9j+CD1d91o0XjB+fKx8+3+3qJfuiARiaLnaK7J+wJyXci2ruNaPR9UBoWcPbnb9HDMH1UjpMKRhWYPM86taOpdbLBWqAXC4jiC+pNFHiYD82rXbdxyNfamitDIFVcFmMgiZ2aOA5T6l3SijeDiDIA9c6bP94102slWCVJ1ovI8kbhdR0gh7t7kIz18wQnk+Gbn9mKtZLJ6zZVV3CgjEoz2tTR7kmr4qZzOWm22wdO82hmHd02bGKQ28+ew0MHpPIz7bIyYTvjy2KLIzpMK730WCwWWi/+nUJKhk6f7bpvqoTTDRLEmTkOfByaDjqjkWuI2yssx75Ka/OBQw03c47QZj19ZFQ4Od9+1zeliA1GfbVf1GpTawDxYi5rdyfd/XeSNf/XK/aSNlZZiTuNXcDhEOrqo1itKuG2lHIMrAQzd0WF3gQt/a+LN/y6wvJVRtBc5PVWPd3X6dYlAViqSMNz73Lua+zv6SRg5ZOM3RAVquvkNJZyGNT4tt1fY0OWGeeCTe6fz/GgmFg6EoNzJHCumzwdNFnrTCteWFQfV+AymTDUm5Y1ZzSGtPbda6O++64qFKkR4wvMqsoWT/uOvVrFvQVqXJnsRTbQwnD64vtxK68EsUuKIndJtDyAdx3z9GF2J2bC9+c74zBnim9z1WhJ5Za+2Ykaa5p7a5vCHRpqIa0wlKU+3FJPjnmm8Toai50NK2d8btusQGtcKgvP8JjDq8mu10sZ/Ax2pVECbhJbvVU6CcQ2TCTxqI10hF5IJ2VBB2Z0nhNpmqgEb25cuMShOdRiInbBeNoLrTvGEFSl8QcxSW6LniEMtHJ2YRlOXX4oFfJCD6StfylLUXkou2yyqSfrueVRteDUm3CauJEXEejty+8GOM7ndQ4kRfsbB1s+ged54EHZF9ct2rXMLNhqYWTfOz8GItWjpLKOFq527nODezHT/XrojvnYk8E4/1N+VGYvQ499MmyDF1/quWU2paV+nDj1uSD8MjPqzW9uM6fJNijhS9ac/lBhFRdbJ2c7g2bQqvibA0g0ClEjwpbxs7lIL3Y38t0DtlU883aGtRX1kbwkXloboxFsXnabJk219J3bWtWzutQNFw2mYVp/rW2RGYe1mbgiJ9qTEqUt4UsDVfkhWr+ISaO9BAyi516ZmROzBfpQDWROtMa8v1xG+saFeFs0/nPgFLN2cVhfaWoh1lr6XTjcaiZ9uddawCRPtdckCZ1KzqvgrhTGaI/U1VhLrRYzLJX46rWoAvyOQhgVM7TxTCkMm6kP6yyXS4p3avMZY0UxHpCkIdg/nr5LMk8R1Q8PpFpoh6Qk8IJAAtggkZGUKhZU+eyrWpgBsQYkj9ojPCdR6PJCgf+xGdYD1wP1RDPPyJJ8ufH/CbctPkp/1hzgjcoA/locdFdsY2gXgFj568uzm9gsCFb3Yn3mM4gCAHW0wpr4QQLrVuJtvQu4+tmRi6fO4O+rWhkllMW+Hqejrm3xNDEBdb7jdJ5astbn9yzsfrloIlhBsDGb/2pfbleri/anwGKP95zn2Z85N1oMnI/VprkDofYTqf/eOtjezk3dTQufg0cyi236RqOkK0/Df15z+um1J20Oa82WLv4L4Ro+GzZwXi/3mGdGmsKjH61z3Mq/IrF4RhAdZ1tf9ZZ+tzaWI9FUBvN+Nhj8RgI2LBWYKXRHD59c/wkHHwQzfmmt/IAXgZbmKoR6eXcbxIjAtowcMq5+6PXRrU9CWd82rHwMSW79H25ULFdV+hxBrYe/1xMIfr5NrdKDC0ddQLHHwf+PvyQffG+fLfIABuh03zlZfhhQQsrBhq8t8Kw9dQD9pF6sEa47Pq0bi3p+7c3YRFmjdD2/dpd9TsG1oX3koPaGi0TUk07tc/aqnJveqf8o1eTO206U7eLWW74UrWdqchBvGpVQ3yhr/Y3pX80cXsbjEI4hUhO1Uomc/l2jfIlCfKg+D7lH0PD+j917RL913dm/so05HE30lXSzfWXIJrOyNMyek+EQzXUDfNvtIA8H7cexNYzbW74WM4oNpDm3cQ0G+XS2pXjtU2VGDvWj3+ccRjZeKQmXetXWtDNAVxcErAg9dPC/WHTYmXiN9RlomAjgpj3PR+8XlTPS0eZ0w3Y6i00jXwiGsazUyz7RpYBXOpN/OtyQSJO0OV9fsO0QSggKAK2797VFEQNzByrgyMU3i6IG8ly5bwSCePnBNj69fzgnV45Lq8n8VOheKax9Sr85gJwX5ePEbxoOBOqgoMVaJZ+Wk58W3A/rx+CuLaCd03tyBJTA6pKw1+nCLNKkyJKEOhyUqqLTgYJpyjmDSGvbo+3FJ7v3ntSYE5KH9NINWGAryoSc5XAhADjeMMJIGZW8tyFCOg0K5eWGUVYz5jfLi73srssup6FEEDY4kmIjgfqiv66AnAkCKep86pKTEhlGTG5QXGeSlxTimjr6EzN9heejyRAwt1nN7bgRWR4T5FKU0WKVFsavgB5KR0yCMxzQ7l/P79o4UJ8VMIvsWNv1opM4dnhANxEgQr/sla6u6/TETXqPmdvuIlM20WRUHB7OEWEbtqWMAt/NJeRXIaX9gM8d52Yflh/XS5t2AWtGbjMRn7BjO6YF5pVLWKGzWTr3I1m3kKgAMQtodD6+x+rW1Eb9DVx6qcRiUQtmB7c8qNwCFLDrgxNxJd4PyOQCdgmfvrUH2QlEqbKTF3Dn59uMB/UKw79YfneUdY4mNVw+lHw4/kZyz+I/zYkYcohKHdlqDwQ6oQcOW5O6xduRqO99YAlsMswuXCVW/XrHMKb9jIe6euNZBmaBKU2AxJycT/muraaxfCXioDBVdt5ybj5eNMMQbdRLP545IRzu5qvePNvCePH3hGWrH2Od6bBQcsRZPu0fh7EEsOLIF9eSvhRVgQMFKCcFSxT4pFa8F3VnLsnOMPmDuewJNusozL3mEeVYtu27LO+w4j3gGzmOMvWl8zqqyTka5yQzwJhWaiFUz6BrOOJ81XVN24sxqrygj9FD4GahMEyK4VxpCqVAFJpmpZdylMHjem33E0iM8e0RYJXfc+EgwL2A6luF1HgFIhfggP1txcPPc9rZYZRcUyBi76c6SJTq+xfUjc9LrSlJKuqUMZS2r0IWG5aL+zGKZl00N2IjsHE1fvDYElQUeHn1dmvHMTPIxJPYGz3lPriAuEygYUuldrLbwIf6P27n5nP0pIH1NwBDD5XOlPTpCfJf4dzyuwaGzBhsJ0tXxkjF99/RnMNgI9GGQH33XVSo0nQJkEVsU7tR3orPPenRYYXJOcvdAw3Wu6NUn4r/oUpcvei+iE8zzS2yf2WLzPejtd4b+/zGS4fVw01Ti8/Pm447jlL+tptXhr1wPA3Y2nm87wPZ9Ul7A4PtLj7ccbVjws8HwsgX+C1RFZaQ+/+m2Wo0ybEOCH/h6Lg0+crQ1tfBnnPfjOD5g7vAJAnxtHgkaYC0Cbk1+MWvUj/FbI/Edv/EuCgxSHWdBNanPdjMMjwHSO0aPeUDRalhKITSqN5Sp/lrdlUXCQolS+go1ahtLtszR7A8eWi6R+wRvqX8fa3XdDRJxrmNbn9+V2cuubtrAGWDqUIESKKV9cfhF62TjMil0cr8IfKizUPPfi0NWF8V9375oMV2WjbFs7peJ8acdYjGLWVjPOrytqnrX2eJE2MafVka0VzPLyeO6tcabN92rzfO40RgpjXV+Zn+TzBAgfTyyigpiHjWw5TMTVYqBSNprWy4pXyKob8OPQQxNGEggjJZrGTzcsHWDNzEZzgGGkIaHE3zHS+FLSMqQ6aJH1NZ0vjcvZPiv9/Vdw+v7EhNTh6dGVfVLmLqfeWWCFA/G0gJNuelFDojBTQu7xATz95pCZz/D4sd280CCykvp4k7OG30weqronFJI9IbhEMeWf6TGSgsw+HTD42nul5D+/LkcRCQKdeAAcQ3dSvNgeQ7xcyrVLPgbOOja/6tGnreBop13XhH9uC6NCnQ86fa+S7Htk4GPCk8oZUNPrUvPezXMxIZcE4ZEd7Wz2bXfUkSaZ434l4fPf4BwA6fECDBioohqek+4MSOS8EOCsPCnLokXRAeC6K/xR6WEmhpwtj8zUQ6SQD6uH8CSRJ/uRbz3pMkl3uunNbIfyymEjuSMEtniTlVcEuwDPakiAYIRWsS5AbfNByFVlBluLS0ihz/bm3uQ5lvLk0MiTRigz6Lvx1ClecDp45X9wqhG6Ocq/T1UG6HYlGfreCeY5SK35aXsIzohBS+17pBYPp+PV7wvPbvsMQn9fpfyp1Kj1EL+Y7sYrWMe3/bXp6fBKHN5mjkyvcEMS2C16ecyzUF78n03nvTXopCteHj9FACxEsqsdyzMbGDZxm4mQiX3l5qRaQI/fyBxAb9XMVsuzAUyRXX37L5jWlKZW1z/2cr/mkKPVMDmNUDSEyw8P4teOuv1PvJMR0Fa3tiqq/LRjg4jx4VkAtmHNcE1YS4zcCgUwzeoU1l5KDOmaq/zTi5FptvMEat7VL8LIc96Rl3SRnEeJJnnu3qYxy51Y4w+utS9l48US1Wdut5oXcts9ACazoIAplSWYtpAUIr8Wv8tBaY6cWFLCs1qFOKztI3r7Sfw1MSKUTy7c4Ukf0VlVSbKSsh4C5eFRZzgYNNFbykcHzUju7XEfWoAEDeczgQ/paPkog4LD/5WvS7CDJITrlnlCcZHT3cvDNbTNv+kBowwayeNJTah3r7XbsMjJT7Q3mLKhrrALNNF8/mx8BeILwP9iO2WCRLXJREFzN44sQ+c0UQ7FcYG537Azjfv01IYQ7tV2+s9ufeuduB0/8irAa4vQ1K+ycSXE4dYIEdbbSbrya0Bn35JUghO7lvUOrEQ4M5ZTvFKcg9HofA2TI1ioNgmRHlSVd06dZhrmdXeIGJSdKnNywtyYXr8QMPBe8FzNTS9tumqWgyHLE54ppx73WzdQX1ZWQOxO/62d2I4h2mS4IMogxO7wOTeDgYwSunjo5qeB8cCcuF2WqOYVIH0ylB8PcMtbU3JPBrKpod7xb+q5vmQdjBQ9AVDQJ5w8vRyHVcBNz2eAkvxFtt1mFq5CnbqIGSisy4QtYAgKOmEqmEfGV+ZMwiqYgvkLMb4zOrgMqxuyNYitr0BBPpzvPpygxpWApHDkR6qFw3P3hod7mUGNGu0mlOArxabfGhsq7JiKvDpUkLSJXcZ3oprZH8X/MPX+wEedU7V+nbOvm5ANgHOl8WNrZ9GY/P0Pv2G/w5fEyl1G38h7Xz8D72+Gs0VWXDjNuM57ZyAmK57UyyX8MHDqMgWrR9rTEQKpM82JD8Bv6rKFoT3SY3Q6ROddlzKaTbOg7estu8gQ6Fmh7OYJDgFhAp9uM02d8ioG2/1U3nZ3O12j6G3J/De+LEPaSrqrp8aWTyQyHczkCujyvqBDeRRAiNvV4lJSF1smVJ99Jj0mqrKR9H6Y3OKuIJS79nQWOsDp7WjSt/YAXl/yLGzZHHo7xGWSg40+tgc1t0MimVGz1R6tRMaPLoEWyE8Sf+hSDtjiB4ryFi5vLtx3ow+fYX6gI/IOc+1MDPINpdwX8jAi1dKueXjkg+P0+MvmktUhMrAu87HbUJwZtUkjJRDKDhZaYIfjjj3ngNzPtUnfpAzFmDCkBFXo+z+EjS/eLxn5EIlhnpnVcnXH7ddBuK9JdogIfkMNqHaOVlE9FK9VVOuZa2ByCf76BTPui5hNtwesUFBE989mK4jeWcH6uRsGtrZDYHcej/Bc1HG6TkK+vQrhuIuX9T+TWci+wutIouDNmeU28jLCasrsTjH04fsBFkvasfqscMc/rG8GZgqwy3V4Fw6NLQcuvC1s+4js3467rrAN0mtqyKj+Lqzf1Ss56KVCWuKaQ6iqGdHPabINPjGMCBKH/XoLGmrwMCf+uYKzu948EA5m+OLVyesK5vNZTOzlBlQwpIZIkCJ2iSOGFFxyZF8fayZTdDFA8vljDW1kSXFMZ3YmxPslogWhJ7/6FZ98Gn8UlkQSxW3R5eJroV16zOp9Jr/GvwoLz9YYUd7H2HGSXHZLB1WSwuApxjQw+N4UH3bgEQH/KEHhaxTUVWSv4tWlGri7VDnE9/fGySN12Mfv4UiL+kvVuH3vARkH5gqXmzj3wKEPC8PBj/M6/6mDx27sGA3h1lWFUhv6AGqdhDiR6wvr7JKh8fHW//5+Mx+3FQo/L1ZjiYWJN00FmfH7STKmw2fHgKfaSKmA5cDyrnnS3GpX+3jfF91+0Hv9bX0BnLOZVfk7o/nEBTm/Wt/3hBWOk1u13RQ8CP1yDFtX9gllAxgkGoCFLPHK6s+UNI+kifs4PkZPu3WcT65OsC2ogVMrmP2otfp4o0Y5vdEGzZVvHC+16644qQBF6otSEbht1RskIKWMY6FCjlYKL0HuQhsm8d4p6R9tIqTNO7d8DfiStbNSIpeAnEWE/9lFBP2y1VSTCeCfdmdDbrdzJMUYTn1U4SwNIhHzstkyxeYbpid4BZe53d+aNTqZcSHQ/f60IE0qvvFgt9XL8pfL9wYwSuA0n6t2s7XAR8KQNRFcEI9ikwoePIhr1AjIF1C+vzHPHnLQVZU7VfCj1+dn8ETvxQtFTI9UPMKJzV3r/6e56NDZvIwUbHr1/kEi4ARf3UBHYUSs+oHJ7OR/9I7bYZ4F/FSLGt8kjoB4+9iwMqU8R60lfebgt6N3z5GKsH0URx6S457IR7hw95SxGZTaaSFLO4XMhyI7i6TDfQI+c3nTUk4bbaD50OnkD8KPa2sl+yqRZ03AquSPVbH7OCDpHNT8V7lD72CqMoz438hyiAb+bCSWrXQ3vZVXQr+JdP/Yka8yq2TudVJFrqEZlr/QxEwD/qp3rBWoX3+pdfOk4imCwSkkCtYPfadGbWa5keFNaS1/OQNjOj7CapU53/ges3A5EQ4tNuBZklmMWZJZkLrK54GYZZjFmCWZBZkHGbX7ffMaLq8ITXm3PDb2vjngr1rAEfRHc8k2pnlONG5/0Mh7PLNTelFDCE9WPLliY7oAXaxGWp73MbpAXh2oKQMNFA5OXGRhnEJXPJrWDFQ4vcCpKRqncCRbmuezlsKtp24BoS7DZO3/uH8bnAdQdcaS1ygGSxuOnnhecof1zEl8vrgrODfyjfte5F2EqVFAZ8dK9J5XnPpn9wzlf3GnYSbA6EjsbbCDoArjFQ3SoH9xfPCbGabSaaWEyFDqasiLs8bhXhI5e3DhAridw6NeZ42zJ7yaXDHxBeXpLd0dDsGYoBAjIIW5qHQrC5/FF6FI1fR0o/FkSjft9KJS+kdV9QHTO1zxAvXjvyfvnJDr3sVYJLR3n8ZpoI4SfGCDuR0MYt8Han80y7LfPT+emr44AoHKf9XnV3nAZz7be/v3I2/FwPiwWLfkVBGjJYa84VV4A8erlvPI+7vSawoDKVKxp3Q1fjOe4/++EEkr8fFA8MFq7RLQmAODAXbkjzA04wkq4JbPliMDDd0nFR7aZDBoPwGU/lVInQ8hG/hiCv60+umMw9kIKic//b2AqgRQB5tJUJiYg0cJxM0M/xyNtr+f2LesG95/+ZFpVVre+ygsuFs90ohikkjhwkN5I+uzgIQRa8G5+ecrwvlGdhXJHCJhjTUGYH+7VkehbvPUyL4hOoFAA2u7cipZR4jg5la/BJTSjlM932E2gDELe+Q9Fp8F6lxrRI4fvdB+Apf2VMPDwK8E5FKD8xewZ0R98+BL5WgnWl0m/k6DPSSxaf89VYjWP5tWfxxeu51wZ8JcZhvgB")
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
    {"referenceGrants":{"name":"* to shop","namespaces":["shop"],"bucketPrefix":"{namespace}-","maxBytes":214748364800,"selfService":true,"readsNamespaces":true,"contact":"storage@example.com","maxBuckets":10,"maxKeys":10,"allowWebsites":false,"allowAliases":false,"allowSharing":false}}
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
      "revision": "20fd6a7fc9be",
      "parts": 1,
      "digest": "723d2cf4445d",
      "program": "ed062547c70d",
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
    cdk8s-garage.io/revision: 20fd6a7fc9be
  name: garage-provision-20fd6a7fc9be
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
        cdk8s-garage.io/revision: 20fd6a7fc9be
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
            - name: PROVISIONER_JOB
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['batch.kubernetes.io/job-name']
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
                - name: PROVISIONER_JOB
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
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
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-requests
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 600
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
                - name: PROVISIONER_JOB
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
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
