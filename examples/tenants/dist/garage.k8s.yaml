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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("W1fENjIQYxwAwORPPjtQ604459bUVl30C6heuxyD7gTR4/22rQwRoWYUHYebVwUCLwkU5girrY9ZChbOSRWeTrmoDcx9oNfwoDhf1nx4a2TYIiGV1G0OHYKLBqVb+fic+5q7BITig/w9qeHSXxA+Jd2QUm3cGy2hrDXwq74FcHLVfjhKCGXtLEW9ESd2VYzgzXw1m7LdZcr9OTlOjkQK6WsRrh+Id7/1V9KBv2gRtNUJC8kktvm+qXrX5fSJLMKVNdwx15FiNSwlYYbsZ8p2+1DE733V/O/k50tzt42s0CRIW9FiBSHaVKVUbdqkACpr43hFMiKVV8bws5/+19d3ezxguYU8aVOrD+fFPJPZ4HKkbqC9NDzrCgp6S/ar2g2Sb8BhdvNwrcSkSga/X2qerrO7abzgpnTdEAw2MSrLDO56/5x6LA2CpnNaiTj3GQciVqRihOq+r2pfv3y6ZTtr+6aT3SEr67ZfComQhCsFsABpJ+751Zta/fvn603NwcruRDEG7r0S68VSlxu6oBbpvuiKJkykpAqiCYWy6A3sGgv956qMF0E57UvpfiOfSHK7vBdB6x+hvQAqOKGlMC+P0Gqn4do90ft9Tq1qv1eJsYZlNpIcQ9H4GRY54Uu5kjiolqFF6abCIPJPIoFjJ1IzxrBfHqZ7dTZN5zh1elV7wAHyF0JbregKdAWE/nutd1E6DuVlk23ISAJSb2egqXcpDS2edP1L9mmm1X8+r4JndyNiaQZwsheNhfq4jBknfV1CIqsowTBZIqrKptQYqWOi8hOqSdI2hcGUOPf/3/fLMo5OlGg09QipDJNaWKP9MSzEOXvfTfz3RXfE/xHsjIjMRWQmMI0CimuqgGqqYp9z7vuBLwKYiJ9AMTNRRQKgrKJCFVVVk5bWhkXLUNaYHMOVjokR0hrDHf8/38/6XONVjxDC85pCWspSHk0aDhFxduxpZL6XZEEtVgGFtX539YivRoqz94m4+d59iRogE9W/VP8RSpm0adNzaTg0/SK1SZMmrf9lNHturT9Ckm7+/C1yVlg0drqrq4u7DcTwPKhkhJi9U+DXr2xVq5K9hnsvRaFAqd5VkZbu/+dXzbnHOQnXRJG4RZj3XH9cHBi3SLxDa44x/ccV8181o63AccAxRTdodA4x7ug9qksObdlGzKefvVrtVX2dubobQgghBGBh1f7/Xqbf066/vaESgllaBYLpnW9jfc4T3d0Caq/IJ+EMvSm+DPWxudq7gBBCsO009oO/irX+xX/A7ocBJO20ye3czmW3bMPX+slu2+1rk+vM29ggvsYghBCY7P7QeuzN79uT3NqY1kwRSDD3NzSTn03sfmf/siqAEKW+BlL8fuhr/HHWyRbHzi9WoQsh6MNcni9j66P8FcYASfXOALfHHxrZCvl8S112M9aW/7vAcgHg7zR8NIC7PX22kj7Bh9YJqUF+wRnaXkcByz+SA965xEHPHzOyU6/YGPPp26Ozo/lhHe/rrH5RLwg14MvzCJ6waPhEAeTAgFF/7us/CXh5ZyeRcJ8UHKkoB19cMZrA2NeXAB1nkv5mY05wwfb3bTDP/fK+G89LZbPAj0CRYL5MqJLta+C9/9LWXlZRKXe5Gm5ev2Eab2MBvqM7HAFvHBOo4zxpYGLdd0/aPKOYmNI8vBnS8ZlHMwjz7zQbfM1rKDjSNTNfvbkNWEe6/EmN/i24QnHLjFTR7V6dkPDwe8tEmm0Ag+nYcLjCNVyXrkZ7c7sBOW0O/hBMcYcKDpop9eKWeTnGcZIB8zavedTspbUUYKcNPrtaNsiN4PgCTB4vNNRubBn+K0y+/OwJ7PdXYMn3ou46LFKm/5vyw2Pgh7WuCybIrUrQDdldEgeylRj9VX0CecGmfWU0fwVlqKEM1GX9Z8MvN9OUNN8g4Pljj8vWaVz3+EjTwc6eJg9Asyz+hid20FigCQavjJU/3Crc293wUg/++6RIZbJfJaMU43gEXHOM+GRGlPfThY5rqWJwwtYJ8ZPhIQLMKl+k2vbrRqDnJlCIMHuqKDDn5M+kyEiYP2zYa2KWQ5fHAXf8jlMgR4/pa/pA8K8ky69dHtd5NrP8k+8hNVQowwPMpx9uAnTR5IWXenuEbuUaTy7KAJ1vUmNW/L7SlDbqnACKqIA14k/zEG9u11ls004yTC5G9saKnG+gpLoFTNps72Ng8H7+3TLorxtKnDdsdD7t6PE+ar2xg+ECFDJaG/jmu0diZvw49z2grHxvNZbZk6couFWt+4/+hWO0mLYb5Dq0/hRcd0zD8gAYiJ2CRcLnkkErwnRJSOKhNnQfnFqiSD470WSnI9y/Baq3y17IDujVVWIreOFcO/jPjeVH9dhhQ7MBN0FEcZsRVL5R6fZJEaqMdzPIbyb4R6+3hLjRBSEug8Po1q3yVFJds0/bu4RYpF16ZnGDCdO/TKUc1/+Ws5O/QMHvTEm505Ejivd0hXzHu4zav0z++bE+i/xLuAVVMH6vJnbqqabKl0DSp/3S1aInccsqH6FBT+LL9r727KO5es0p/dTV3DeqKeRw2YFg+MGQPBUqIsjUkqAvs+wAY1dkY0snJ26CxFVubr1xQ22ipHZR2v5yrSL6ZRq6qrHhE3+BEOdoA93cuj6wcwevsJT1oqGtvsezQj3QTskpHTO7ck8Wn3kgiUOZxMuKknQ5hwKjkaaP5IxpVNxyD20jaDysWUSxWRpHpCTxK0j4XJ8JqCd+tHrL/EK9/O68hlmfjTapOuFDWctMBJw0PU/Zo8tE0bNp5VDbUmGC3lq+FSB1UhFgz6QHnbHyrQz16kicrXkTV1tudvec6XjmeEVgH0UITGZFL1T8m0HkXUQrupP0bEUxN1fflYW1L5lZ707PmRUvq5GXxCMXd4ZgVfFnFdDGtj6f5K0e5KJ1eFkfRck1WBK3JOyxyJPAQogX+2i6rmcYjyayufxWduiJPuOgrcx7N2bc7bhYqbijfE/MuH6VhTS1O/b+Q4SV/VB81VP+cYSuk3fI9RVmGzWluR+mUZhuFV6XsfN3b3kHNAClgMt9BiMiWRetbnlADf50VsACuTP8ioCyjY8uNrsh8Q0AXJUqIE/r2+TQ8qao8N/wbDwfhmmAbztklY1Ou4m6WN2C8q4Cb4PX+ja7gFksAr3EvjmzSoCchDByK1tWPFvmmMOXYmTclnZJ/OzS+hO2Cbvsqyb4uxxUpgXS8QpAjbfMaRtoXF6Td59GPZHCnATWukH1vYq/XgZhOPljQucLAOppyqrfWCOjF5xXIqK7z9dAdS8qkG0zqp58lD0jA2wFdzBRrmXcZj/+rqNkP71HezFZ12ObolEwTspLZQr3icxxoNfm9lJ8kGMS6x5splcedWKP8LNmP9lgaQgJGcKnxETtM6NnEovnqQGqpZBBVQCmtTaSMXC7jbA/uZTpcB2LI7QC438IsRQ+ysRKlDXnOSnMmTvKLYkHgqlI+wgkqCsJMFEL+lXagXlzMZuXEbLdRGvHyAgtg8vtHUGNzBL33gFOCpN8qEijZ36p5YjI1tWH1/FOjTxi/ntAoKmWWZRssImBd5+a3kANsP6/9tq4V690z+tKcb2eTdQNPmx7YpyhFP+9FZAbTgBvSkQbYgKMW5KDb7LX6TWPsFiZwGBiRoNzu8LxKysq5dRG63Z8DEAfZcYbituH7dB18YkjnGlNt6UlScJoz03eSP1V8KfvNiGqxg38YdA0XH8uXNLTvyv1RoNK9qgVr4kUOxIEV0nFPwHy8hYS4AB/RH3fNu/rKmZHh8mk0BReU1L+hNbY79TtrTLaT8WHkd727evd/uoWzxRm7LebvuNzQX2aUUWvodWxiWwf+cEWzBCLlusGwRbdYJSoKC8D2mvNNXnND4kTXuT+P7ZAFelmGAsTcG/Qkbj49FvsxtC2swW79/Xf5n+3YPjfY5G063RN/m4jp4eisb5c2nTb9YaLXrVVfFY0dZcw3gjO776KY2eFyRrRJZfZoe/EtCSOht51hEWbZUvLYYM5Fn+dtHgDh8lddHm4Z4CjjbCSpad2KDYf7XViMBz+wDHxnIC+38Ac1jtb5q3FOrTkew2ff3vXAjuGsA2xITo/dslZWm1c9PRAuF0cpCjTKfANTQaIDL0FsNfwOhCbyTbOtwbxz4GTHym4YsbdbZW4bgDOxYf4zXX5+zPmb/LFCgTJxZ4yM+knoh0dUnZK34cxoDiek7fog3lW+IdNWBFanwtQw+adZfJnihJ7bNE1KZwM+14huhVXd1vVd1k6bC4sBhTdpWcv+vV1ljDDQdf22UlEeYDSNXhTQ18foplPx2ThrGbVHz5W6nci0wLEoQNauAhSVABq+Xl+FWrvoDN94/HHb2T3zSNLZx/CXldZU1Kh4hgj8qoPckVXxUulCKOFLY2RfuxdFBIc8hywFWlwSs7/inyZdUOv+63h5yZ7XR43Kz8ry+q4y9VLXbHPx0TiKPh6pnNeaM2s7+AlDk9joFfM7MOGNSXDlLiZao/NSets+6VRxJzMZd/0kH9VPqP9+ToYDlRSzLrJIXTdBVqS9ukXJtUZxigS+qUu63bw3Kru+w3l8OcgX/XKC7en0kLoHinpSv7qa+2QnQPYOX2d2tniLKxaxsvmkmxqPYxUUxZfxYeJaO/bBBj8F1fj3SY98A8aVvMqj1R2sV2c7LHSScSvGnR+vTtSVu34nfV4J8HhX96fJ0hX71iDMoRT9bOebH1eRKU9sgyPYPGWuAfovyEPAAvXMWZ8eI0N+dDXv9adzO1O8bnhLexnxaeIbO4pesWD68Rvt3fABZqdRgnSD7gTAxPMjn5w/pK1ko2Xa7JdNuWCXEr6DciSaT5anHzPlwk2/mrynsKvfRAYdkW2W5pPfJWnfBC7mA8D+a+2xcPMDetifLahgJw4PzoeV89bxTS1mmfQ2R/+aensL0oy0A8BziJ6Ea8yuC1/LmOjXfg5UNWU6fdcCKXryS4lAhcb7naofDZFreSidKRB/NzlnwTrP+R1vqudX0jmBjrHLMF6HcF19OV99QbnRq5/Vqa3BMdy4CjaMAEoc/zgz5ZtkfuUffRMrz+SlzvRO8HUT449mrt2UydzSTZsskRXW/Q6HopD3yk2f/b1Tqri+/EADkRB6n78Ba9bq9X/FNMCPiqyDjt+HK6MW/Z7705PxamaBGPe01GXWQAYfRcev/NJwr5ROdRvWTdkMhRJ66f0RNaoRJ7BUMw+LWz5TOoH4K3TGutfKr8av6aP9Td94hvrWcfTWcbjHFylEohKjIdh+q0zcI+Ti4WEWHrDZFXk7fC6qn+5QnTPt1mV9cO7vjrbpU1JKh9tzWptrlUB/kThbWve7LpopDG2i3I+NUWmDH2Pb9y50tw2q0zs65DUJdeOVZXZ4z7/gBDsggJNfTd7iGwWLLrDHheyTJKdlJytbw4lMViH+RJSbS6ro/phtzXDzPHOuzSmGDsINrzolj7llpWM/WRjrC9xSXafYzYYa1f/3E2Vp12vu7evzfThwyYkYZ77GVftTV7Fss1vU8WKoeao7ObqoqQfHcJcp9/4FN5MQ+99QX5F6Rv/s2hYVZsyG7BZ/ov7AMye522yU4S7WLIbJdQEr4WniT+UgRaEXwWPhGZcyYjCnaPkvJrycG3DH01au4Uv2P1qvuIOUsgOW3BKGSJpvzM9ebgEXj08AM4ejrHysQ8XNaRqxjHtzT1dWUVukeOYtOHdEtDO45Ev9q4Xnpi8SG7D5YhzcBM4Q6TrvgeGxJ9EvZyJKxOMcZtt1FFK8TV/flwruDkmZcO3BNvIdHk+3ohzOvVTY2F9gcvO35I0uVDpoqcltHm9VBhNIN8p8Ubq4PhdJqyfE/33EulbnuErRVo8+X7rpGVkE3wbXIJ+O5yVEQO8sKQg9mu8m37ps6zheM6h7shyh/cj2Geh6vNcujq9xGlD8wf6QwB5UWnAN2Rkxbs/Q1zU+khAS9TamNDGwvF2+HqWlDAaeZZvyjea5qXFFJxLl6WwlcbluaNQVij6gGsZ9kbmcQUFQV2Z8S+9oOqI0jTifrjOrtAyZzMk08m0A4WdkH9R13AnQyGTrt7ADnVHynCbgGfPtiXX5FjCdaBXFf6E7Fd47n3pLOcurLiNlZ282bJpN+2q5H+Xqke60BZn8QM0YsGQ7U+AYMscSsyb0AGjnExTvnZ00cWwPq+qEAuZAl642gfasHP2kd7SLZ9yNYN7qGOQ+/s3HQac2eR5uz36kWFWv5mrDELuUUka+z2f86ak8jr+UPdfY5kkqIyhCedlm4YgsvbcJNXNB8F6f60vtpbN9q3ys3bFITEMsE5ZyAB8//nOTybHwjsHhQa8dQ318jv1xayV2w7C+aPmBDf0nakIucScCHi2A3az8K2RO8OaM3cm/ExUQgxq8QKaSlzrBO1I0tUbyhDnzxdFbFswoR9FEO1+rirc9vK18dLwzIW9+rqWWkdZi7Mp1p52YMhLOdrBQp9XFoaQCiB3MSPZI9A1SinKqt4awwmDJxB5/7Z+YXxMg/DY1mI5q9qqR7ZjpxZoki62VBkhSRtIFfY0e47eIyaPMLGY2myuTjeqqxM9Dkh97IvepR/o4YcDWyyCOZq6F1OEYFdhr4TsMiNAizyqd91+fXHT7jQRD3V3Odn1/SBPMYTAoLlSW5uEjb12Y2uL4pDnusap61bxOZ77jTsrZl0+sO6GSZ3ZJtOjZLo5VXqLP5+BIVeanJRQ/9eKMXUA34n2VJfsrqA0WVZi5E0srJfqDj/aUJW5K2X3jhSnuiPXWIX3+pGvwJ+W3xFQREXkcKyLmkxlvhZmfwjeGqcvxF7OSJfevbMtBLCq6wiI8G46RWdCpu3FkhpCwj++/U4Dnl14E4D1uRbaqUcySxXIVaWyZ4vbZSexvx5lN0j+4XRxsfX6x82PmxfLwzvv842O/u+vMpotUqcQw5ENanqkDqKLF2YMwcucWz2cV81fnh/GE7p3rKjMDk2b6KQ77+eQiKCT1G0aHHIaUGkr9x/lMWRU8ivU7hI8Ed9tODgEcKKyKq4uTlXFv9716qs6cg0gi67Z8qsb2W+otEsAm3u0kS4SEgvVP+1zv+EULfjtMvVTWbjQD961PjPoEMCwAFs2G/VtwYPbFW1cn3fXLxIpHCvO+YUG0zLQ4a/lcISu1WUE68sUhNXJUVn4Mhwe53m/Phy/zrrO0GVwPPh5dZpcJvAslSwfAI1BoxUMqhX7YepSB54jDZpSDb/oo/RfBV0bIxf8s2L7Aph7rGvrSXv+ht3x8qcM2D3K86OM66jvMHR/DhfYDZPPR5yEY3L39TDcQ7qyqSN++unVVj35/GsEXc2ySg/TrGZyap6YTbYVijzD9del29ftfafdNOgv07o2BR5fPDQGiZY1/wQ9blH1XBlgUbtc/3N8iJu2t/PcDUag1cv4fidV+NS5ojhOTpB1YGhadlxfXCddESlb/Zur0esEckmB8RC7rrvaU80s40WZcUxWK7lsfCdkq2zoxtj3WuVeYSbWyktrEO9n5bCjEqcH/8nKPFzEw4mv6C8Oo5vNXtoE1jSSihcxASDbupLEVhXANZDzO+6bUI42DkqYVyVmIAzEFtfp/WSITHnpNTDL3Pc/LWF30LKlv679HOWTBE9inWkySutcY0XpgwGmy9KD6kvGzjeav5ZbY1F5NRrXRW/dvpuQ71OyiU77sW0Bpt29JWmfU9rAgPWdMj0AGQ80YO/CNKtwI0y/NChvEkevKY0uvLwYl8SQy14DkI11oIKFvHgQXiTLSqYEtpc8QRPs8qdwUNGjqPB4e0YKEqPV9o77L7sqNWlicdlDuYPst4SGHXiGORy/n8ECCaDjKxS/rVFE4iCll8h/9DoMR5utZqsZtfD4684y6r2X11PcJ5lHYT3FVRaEmU1P0bBYhcfrO99NBvaocN3STtFl3PO45Zarwqkw9NGMIHVP9MQWvxrXYGBWJdSK4peH/0m9fI2h4zxxvzvg5IhIJOVtyQ7Fc94Rzk2v8MJ/VDXSN+/eXopPoPvgGAkvsTz1LWqIioapDpOvdWBynaS5cUtxU0JuRKar3Sx+UkG6+bXXjfL6h/g0FrGq/mKi/47yRZL6bH2RZ6OvKCLRtke+uodpHmUMrP0IvOzz3H74OQYBjmSR8lPsT/Ihg4BBjsHNYx+T734nmN++Q4G97hy336tC0PMi+shIa/JO6yAZzNeYduhkhbFoN+s5crL/f9kgTItG2krLC0Oo3ktFkcMq1X9MZt1TTWowVplS+6rKSwVRw2udrMhuNrnCQbrGuvoqMJtdUd9XENUz4Pzv1Tc2idY1Tn3k3f8ZARUFJjNi27Z01udziDTTA9c/ZoXmzOc73duqb1GFehOj96tPzhvNc+m9NtB/ztEUWaZDF5t3Usr+q0/hJC/zyYlpWkU72hHZUnpbKWc+zZSmAsVYyLjdhOK2rvCVJTnJ/HREtwd6qRbkZkx2UI6U1l88qvjtZLMFz7hgDm1DWdrDtsnD+sq4r7H7BpNOGG18jyykbGpRGSQTLI+l0oj1TcVgh9gsg2jEk+R+R+1SRj9/6JVQKL0rZkg4uzs51zD8ovwP/kUhG1DtU7R+Xlx+Xb+FvEdt7+PFlV/NvRsXkARpbd0GFYsV+JSG4/zYEZtdtDeCxrYY7BslX+JrS3wrtZuND3i+zkC+m+mL3eMQzOtrv8tsemd5qA2bHejDe/Er/vf66sNPxP9khJ+kl2trUOeNV/L9F+Rq3DdVufaz9a3aEJTP2vFpLe/fxg2bD87lFNbNaqjn3WebT0Y0ZAIqkp6v8XHBsnE0rfOQMCG/z0DYe7ADflUVhWUyW1rocnIh1NoSkP3pQ1Kt6qDRbGpYrYGkou8zAWECJgPQhjjtQp3HXTAmCPknFISVer37k8A1uhJu13ES5EmMyPZ4f5+jXlC1/D1ozueJCKsstPQ+WkwJWwPAArRgkidI18EyH7gD5k/52J/QqumNd2+92Q0HZK35q2KWw32zxaalY2bspF1x79x/Utx1E5k8xm97+XSHg/f9SNnM60sgNWl9Zz9Cu8BwY5XyibVz96+Y3Y8D6edpMAD6ZLhw6UfyX/fU5EO1F5FSufg6MgvDuDUzCtSj59KLcmDcSTKGuPLEGJ7NzCs5Nz8w42Prv15ohPadenF5xdBaGFxPRTuqYdVVUXuRmiHWTRd+Dx/8WGXzxDZsl7e5VJ07eZWWCR6PZjhEpd6G2a4vVtpR0OpcTtFch1/BhYNqqI8FMUSkeVaUomBgRYg8MyNqgVs6A1C3bhXkGwUyWHsP/0ox1NAGPG54cXx8z+B5EadccdrP2h8Q2Q8p7ic7X1E0ipcu4qkWCkWwN4PvzxNyOBS0K+DaZK19amhy3z5+l36xIO+H6l0XG2cJ/K32/YkO37G+2Xr/HeZtUfQN+sOBcyr8TVE7pnx74dxj13WDSLwGeOkab/zKJblNhqETHmACu2SiuMQvjCS0Wgdz4kEEjxi0MV/glsoozK0mC4+95Nyws+H2XUW5ro+nax0nok5k2mk1dR/TBUqOr4DIRu/9PNinKooSAmdiEFARQY79XrDYq+7oJyutMqeJ8eSE5wLVdTX36cUF5mwzZCkm9s7qlMlT32qRIGdrf1Ce992Er7td58UnsLvPWt+qQnywr3o7QmptIuQvhECorNHqljxZHdQYeeSTVdWhGwW3SIXkPQ3ysIpHh+I46fbSPQ6GeiV+R4IdQtGmbYyb2pccGEaYV19p3xcnTc0IynYQu3u+zv92cvH2Orwf//TVp6/+IXsV/0FXivXDRffc1fHe1cx/cl/k3PrJRe+Qd/dNdTk5X/c//Ir/qQMRc3x54uzk+qy/e33p+x95GV9onxnmD1Qbs9X/an2Yv8dn7/yYiodD7H6ku/oWvOh/37YWDGwVITb+X252E+H61sf/en9qv8yJ2nAxz7h93bzT/WblMBHp5fjtP77ffrzfG+/tbO145wajjfXp532B1bVfYAPbwld9iSf8U6tyMcfi9ReY63f1jINO7N3ngld8LK6vrRO97XQe9lnJrfDbqvggveWZ8uETZ6b5Aa2fvn/Jk1d5sYTD9C15JfVWk/UraXANkALPgDZs8kJ0HMque2sFp44bVrzvdSdncHDc7Dm7cvs7X4LQv6YnulkDO/1WcAz27r5Yjv/+/f7YZwTxGe53gc4qV7bQAxow6nrh8oOJxS7iaBedzdVkt+fcEjp707/8kAmbvNugd/yeg77dLfwqP/KwRLDuPfH8ruek3PBCzB7R1FLlfXfuoIbzt2u8CLMT8I9B0GXnTJal+mAfWz8FOOvVZ4XN5jJH2+U/6ENoHun2r1ktR480SMB8Dc/r8hhNG1nDd3uZClckuv6+ottXFL7M9KA6N1FNtgf+JwbJTnYfL1z++MeaPWlJXb8nUH1TrQRtOa4E/z7EHYunOYf3uvrRW+ZqysXFn6+SWWt3LAu823i1cufd3qG4fZ46+Dt1RTH6EB4vLUwe7ac/ozlS5nH82639yntf0JkE9MCmhZSYq9z8LnC/fMQrxFuAjvrrWcgRXpP/lKt7vc+OLNOn1y2/yq+r9cXdNU+lOPUUJLyCX3SJJuvtIKOunaYOd+BcQRabDnrKPVPm/5K8QP3H2dVXdlO4HCuoOeEhxf9ZfoU0L2+AhZWcKzlSue8Sg5c95BF2MeuLqXmii3v66mnXYsm4c6WQUKiVNKiRpaw/ekxffxenb3oJPzbB20RgmrdLA6almzPykHxvLrE/nyLRP9gF1sspWc1CQSQPKb8/ZWMZjhmyf5bIh17Cn03wawIfTyG7v+L0TGIPdMzdPZgy2bchUDerKpl7JqeCOqZAKTvICk/sAaawbuqYMkKzjwfSa4dezDuU6EAcHGq5eAveIGuvNPfEBUXsCOh6AuZOS3FimvfZOy37Ir0n0vsi3Ukd8xapF1ayA7ylvLZ1AXoyf596UZZd503psiIOGgcu+0Pg7Vvw/i1OLxODoti6cKG/wkR4qdhV+RVw5NpiOPSelihRyYixQU4WJVlFyexNadM//qx05NK8XSjco1qXNehGWXqFDbDGhB7Tjx+FfZsIlHgV4EsWMmJgSR7tYP0b0I8DNOpQtMbnEFw687rLgel4frMc947NNLXaRx5sH2AJlIrmIGWT+lNyAZ0MoJqMIUfvJR2U41F9bMaZVA1UTEerm4/FhXO83PP7z0Lf5hlXHQTOrprYn9ZVU8Cmnqf9JuXqgpbUoJB/M9fCs9KNBDJy/9vj5Co8pRbQGZ2w81em0vtTy9JOWT+GdpetmontPdsuzuYT+9vUKZn5OZKKGG9sDI5SvLjEFRRleXwVRUH4xGxo/46T9HwgYh5cP+0Dktq5uhNHfvneVgSmY/3BRu1PdJcf3xf6uqThdfnnAaRytY5aAiTrKiT64WE/iVR+V4fIIVI9w5NtQ1o55Q9po6Ha06BvLuA72M6Tpb1qHVNSirE4qT9vahDaDlRRWw/SDz2C+ulmDerjI5EaSDRUnRsC+fYzSIt0AdTDXw6ZhsmoGXhdvhKomaXi9H1WEaQDagX5ylC19LOoO+nAS8iefMo0UgJ1LFG66oZIto5lzIhIWq3M2Qd7G57Ebjpxrnqyj39OS+pYL5EUYJ5R/g0mMko8SSEwD8GX6xX/Z0457Pj6edAB1Ck3AWhX7MH6k0bL7QB2l8F6dN0o0gQ8b62GTwx7fpaVUODA1SjADx66DtUVPnCX1J+Uy6NmHm6dJ2ZNuUkj37SebBacRpY20x2jFzxwVaZsaeGgptnrA7rXEonR5lZ0tYlAbWHAs0aQqUrbhOsVme2jFRJqfEDDjqUiBF+MzeVSD6qJS4jY1uKNdBUbA6iS6YebXUahN04Lv3G+6Deup5YXX59N730dZoY6mDaD7lZBd+tBvu1B97IVhQritwXpZDfNIHObF39w4GyCngb6UcIIdQBQM1qSENucQ8RopGr6oI5qruJPZDNYHt4k41o81kanhrqQFUguGZcieivU/8RpO5ISXBC1hu45UEc9NduefwRUs0U/byAa2bsZYzshSiBx+Onc6tBRbbgyygVqGNeNSEdjbO2YjQ81AWt8WX5+gle3wehU+0NIZNJ0RB52V7ULeZQ22zBgx0c+L67xOJ1AxuKu5EcASicdXclINzyg2nKFyj0b2KB9M5e2qwa7OlZtvdKpHdpcm9TRD3icgiK2yrFxxaxTMtfLeq1nKdfWETyaaoQHOknVsBdrc2INQFGnGcGmJTS9P6jaKZjVDaYdhOPVyeqg4nNDckjttwnq5bgfZoDHkFpD0c5VS/y5UFiTmMzOq2v9uOo4xjriqb0wb/fsC+FIuO8D2SlHOBPVmr55HRkWOGvW4RuAi/pYdxYF9+Z8KZkvCTJ0V+dSKiaCgXLcod/LM+oJ9i2QY9b0ZMqXqmZAVr7jf1X/ZcfNn13/Z/wfjr/zP9vk5//PZNStVKKsG1Yqrak3xSemLmKe8q8mGrKOTIa0ujZ6rZnoExfvWuy98r7Hd5whmvOk7jJXZ/Fthuet9W7+IVVl0SdbuHj8/GMOqNrlEH8WO8RBxzSa5uxdAIFQ4yVBQiJvxnU1HRVTHL9gLVGDT8T2GfVqKSa6Zb18v/X09M+o8NDHBHvyFbkjejPvvPT87GNrNIyKsGYA8JNfh2DSe7sqRyor5nAq1Hh4aJXacny6ube/29Va7wVyf2aeWDdARslAl9H2eCBLu0essSrdSwxQoVokWC3ByK4gGktvr0EpZ+Siaps/Pki/1tlwwuaTy5PXJN73wEbiT90rfsmbWeAo6S+q5I7EvE2Wr+5JHr/UCuopHnXTQ7s29QbXNhLY7kEf+fgCvEaa6ChpuAsw9qExZ9PIspth5eWoZal1lECtWQ/XaHquCXYpkWok+oQqgG2eK6YdCIBLR1W1u1tglXrZxWiVtsp+DjyK1lJFwlf4OBL347XKPBgGnoHN7PeHloXUQwE2TvORAFnJDL+f1QP33UJFMiewCigJ0tUKmc6Oc+8kiJ4ongKUoOOGb3oC7eJlwPJMZVLg7B+ARtJcTbo557LKfWUkUXY1dgW/u89/OYql9MpL2I52rP1UfsYwXb5heDNc85kDDLrfs7YqH/htnvbnV9xzo0CN+U3L1VcJEswBLmU6188J49XXKaSyLGo/1VX+Sw4WDOgCLlbRmMSS8GpTaz++1PWlowh5CM5yujnhWEvboNJnTMGv4gUQ5wUZyHp7ThsXwIV/vaw1fg1pNJ1tYBNpnY2jU+KNWj4PAibu/qHQ71DT1CHBosIdpfObth2XAMWywiwAzi5QHWmrnwcAbfjtkrINa0w6bPO7Mh1q7ht+QL+N1+Hb19fGhRF/7UhtKIXGT/d15EbE5P8LeqBqFy6R3RTZGFRoZO4dFB2tYQAYl3/ItOKkAhEodnnRYDGwcpDyCwY4L4CIytcF5Masp+vzBkEv8q04843qz+LQ0R70UAAB1wJeXRvPKWYTlhm7uKaVEmeouuomVVwgTNCcG0U+CZSf/L2RovmaH16UyLinq5Ay6U12O4Wnb4VIdB+EagQ4uy8t3a+BpyJ4uk0kU0fjumUNXF9NJ4g6Y6noSdNHD/0CdR0TIrEOymSoSEnRNp5Qfb9zvEjSYKw0PfqZ5frFmHL8JQPFR4eOJDjZz+hLDqP6Sj1gfKyUUmxI+plbgETEDxcq7gQLtnKydJbQrROtKs72i7T6r/s7k/DyKL/9+cM+YzGZXWGlY7gy3Ut6K38Sd5XOesF/T0e7/H9vkMu7P9qFDej5t+vOQMzn8Or69u0JK4bM6s+6OCZTI5ZDqmaHC2NgEMvV9iWfmNACqwPy1ZZHjIx5SdJ56ZEO92AywMxLul7CWOUl3y4f5q2pPEi6iT3ah96vIt+94L2fzDI/+1HvczYIhnZO4fp0wPj0JL4pkKuafz011XkDjWcGlFI7mScQqrzq7WezJkAiIC4ePUyRMgHUC+QDCwNb6b7lcxsWDh3HXYqhAkOjtV3Z53Qbnjk8UbeVAa05xVi/fVVWq7G3Cz/1vAMbLeOkoQ9QVRvfSX+eT35ulP9Ce5LJ9/ebW3/XdpIXjHv7hQ5dnIZxcizPUk/OD+vJ2Hm4WyL4y2zTYoJHmv/LtMttBRCqJa6/zJTlMRbxnGE2XwBTQZsuiDFZOtC4isF2wMGJMFrmUipHc/Zxvj9q2LJgQ9FwX0E/1ouoGGHgiSkhaQw82HEG1oFUyPbW060pktj6BmQavQJaBeK+eFnOU1FFIOiXc82LMWmtV3HQVVly+gLZOiOL4f/TKrqv5hxgPSLj182+8PEGhq8e4ZXS/CZ1HKkQsCLbD5/cspe+eMA8dPLncYYYE8nmlW9CUzicbfk1StifBUP3wb7/HhAzTE2TtPzsQ8NxbXEQwM/SQM4zezQN8KFPAp7Fv8lJG2LHu2qG2Hm3qPuelF7SWAzG60JAA+12Lbz1pDPfUrhYQUvCCTLZLvFTv+DIfQe88OExOCLKc93s11uzXi2LoyBN83/j+oqQi0LObJy8qROigADFLJEST295Y0DW435dRH2Aefn2D39NO998cdByhZuruud9rUYuo1ms9veUQq5vBIH3vFZ5cHihkZXr8chRReDLli5+m9MdpryLh9D7FePWlq8MhTXW7x0Xtnj/YE+REXZz/+xBe60U1w/7iXz7IJKY6XN/IzxwBPmteUgkr1UlMp0qb1+30LkXUt/xcD61UAD+22G/+avGyliotlg5y/kkfTYfVwd1SnBofrzmOa8OSRPBFbH2bSyG+mqJKJA2suEffLv9Dy2B5XqFQ39fZpGWWXMZNcqkl9rC53pCw/DcrmW8NGyF6fOGhbdBtrY25lNabY2Ei5jkzBskOoCVn9vsUgX36e0F4ZGxFQ38V3c5rRtHkFEXCVJv4MB/OXZTnIJXpTL/gXAs3tVFfSfjBqAJW2zoh6vYD1UxjOmzJ1ZQDfxLzC/774yfmK3XzdDTiP0CeJpjAf6XYCaCMlJavxxGY5VdrZPy74b5d0H+TWQxClL3sl8+SHWsO39ysnu4G5HT8VyHz6688wEBIaBafDse/Yk1Y4w3xvD9D9CT/TqE8x4Y6Wqe/GTDfV35ZNDgGSnV4Y3Pnme6Advau75qKNeO9x8L6tPO7ATOqQcNB09EGtH4/fKSDXj8rpHPX+L6/AyPbdNZ9w92boOtw/a/8bZ03oP8znlz4tzHqtP4AYZP0d+fjFsft+0XfSC39/fj3kai+mXLKV3KccTKLL338Hi0qhntDnFtPQLyDo0utywuP/stqVg5iyc0Hccpslzw+zFhb5qttv2HUoqBgL+KpZyDB9zt1fo3TC4OMUyXgII/d01jbMPVlDBgbh+Oebw04ytJTZP8lH2+EsB8DkP7oM5VOorlrtknH78JhRGa/kRzoiDyxK1H8vkUAqYmxJ/0/92LPtU66PM+Du6XdGqnSsFU9qkjQt4UaYAweqnR62s6GkNdq50TKW2Yt5nzmPoS35f1FD47KifED39spJ0O7Eeq/9yv42LaWg/jXmnNIDi0XongiJQVcxpT01vP2j3ZOr8zJsDkeJ7Dc5fALLRm82jKJyeM6ij84Dz7y2b/sivtVgsfGff+7N/1VYwcfBnPLVFp9S9nOHDNsPLwxXE09+jV0gJ9by/pjFlIiiMb/KsEkFZVZZ2lx+f3mD/cO5fxbh/f/3k06Mk1BmP6oHXnb0ppeorTU15jCqynRD1FRpmVV+Ncr/QZ0bB9bjRrzL9oT1oHmWh1DRmjgped5oa0BjN8Nppu/QacHjPcsFv0/7VMQX2mOWO4FGNwmZB/7JW0eUqjY8+E9TCkcScxwi9IgyJbt+Pw4k65o4uUSOjVVL/NwSDLotcgO3GgSFEEeO0+wugLEQipBuzxKDHApidQa+p9aRY0nY8+JiANVxnweBAGb66SP4+IIhqbrPRWPuXgcxdOTCbwe7G9BmMxxqsXz9hT7JYUvXmt7vfj4TE6cXEJR5kRtPX2u0oXCNHaSebzHzwVlekIXS0L+WOPQcxGGA9QFj2F2c6vQoUnpytTKXlRKT7uAQ+U5w6QYrvzfCR4PWsw3pBE6ZLf3/LI1/dR5J9zQPDibR6zB0RIVhOWokMM1zx+kGkAhbVrP7+v6GkziGgI+XZUdxau+DFj/fm9hvLcrDtTJ8e2jDfiZHLWOfXMOk0CI4LrzoG7wcjqOg1q5lMANdhZ9V47c77ui01egx6PVMZpv52RNAVKv+uiWVawWBChiGPxX7nId5K3L7nx2zdkcz7PxyMh4fBfGBJdIrLAefQNz2sPK00I88OZIRqmnTI9f8hDgPldOsQnnYeDUoEjc5FVFzfXYTboCOzZH8JUtHgRNq/dC2QF+bruBLseTKR5FrpcgnWB0iUdh+aTpr0LTX64Zr6dggEM/DuG+CC+bJwnpU7kYVEv/iJ7TsChrfLUmDaiuOs5lDGEiLmq4B/+VMPfTzrPLg7L26xG43LrZ0Vkf28+0Z/U/ZJyI4mBM8uYT9RDiiJYNTF0Fub6a+hQ1LNec1J2FLaiyCIMykhSAK1XYuAGIsV8dTq62Hl2uZa4TdE4GBzKp+p9F/FeMtU+5+wZvbj54TcWn2zukbngpRJ44yd43VohYdUtiOLdVy2tk7pdcdot+RmZtd5M6T7zc/eZn01nnC3n66olGasx5NbIfosrr3aZ2t0sgnk24Sft+0STtsDD4SfUh3w3swF095YC86PiCXDtV1Pl3fZY6sRDUvJXkEQZ0aPWJhc384kmn7u0vuajKWi2BjzuRZxss5XJsenKaXvm9NDlJDWOLfEPD7/qu79tz2K1x4D4ORgpalRJGMz5SNcnl/iLFB+B+RAlR2fpPRwZ72kJOdFZeTptGTU5Jf4apj6tcIyMCkZ/C+4XDiNVv+gX/YJLfzLisj9cuNIP0EDN9yu+/nSHGYQTd3k3iUWj+BZ6IPRV3KdDY8JpU8q/B2KiyAd4+jkv+COpOrktSaoyBb2SKK8rwyjCvvvKDXner1UH72bfcR5YahFej8lUJwv6XGJfTm/5sUj9jvtsOb4XisowP4LS+k1rfHxZ9Jz3X6gPRdK7Hi+eWAAWGvrerYzeOLw68T/p2dDN2sVFPHkBXFc7USd8W+d5byrlJQH0x6AI8KUWEFjNrddwkRTqIrckIb740LpzbGKSodeIlX89wrzE8To7T7t66vY/l+HV4xf86V89r8uI4QGWIhEIt5A2/SXkbpJ0vxLH3xmgEqxbx2Ozpseo7/EbgO0OjfbI2erfRPSuROoP3+ohPoyP29wcjDnPuUViPFCNg8mdxQUOUbdJmqjWuBJaed0Rq/sQq7WS4pq6cLBSoqHEsO7aycO1fIwuHij3C8dwKyvkXFcPF11SRuc91rdB+DF/fblhzkYXYxhH0ZyP6+Q9xDzNqCsMeAWu82VS2Wi7R/9w+XwlL8L4XvbElKD9liT/p7Uk2UcG+w9M+zMg9YRB08vYXExxSnjW/42t6E3XvijrVUTa6Bbqq8eYnn/fH2BoNsmtUrqzwl5H1W9dTg6PnhVE/97BPe7hLkd8vyZN+CV/6wnFJziN5bEmJcuGLLNFx1zGRJT7errSWAj792/XjyHc32LDF4jB/isKwjfAe4BPVR6xqQlntNdY/InnWRBm6kpN9EXDL5BRP9L4Euj5MmDFNYOM6mr6gzESpj+j5XRutk52MTyuNT4/9X/r+fGRX0Er1VfxUu/iOiHkUub2ffV9FWJfSt0w019J32CGilsHv6XozRROZjLza5n8aVkQadKg1cvRjjTLixr5WTUbBJpwe0mgqf9x4cfz86Kqu0HKVCq6tsMIscX++C+4I+Au712DP1jPKY9q8YAQPcknCvDv+soQq7MWIJTm2uwB0iTguDxe+D5AEE+Lf1MB/vNmqXecd9rhkbfLEAT0jAjOrs+z4BYWHqr/0cV5zo4t+Ih3hiJaWs0RTUMvY0rmtMymSARGka5DZd3Mhpnkz8eFDfTiuuc8d6Fufyc+HyWb76GVhi+Fcf2I7grtPszFmS+mBxi0kOelZnAr1zxb9+OKe56UqMua64P75VFPsamnGddd3/KEMfZYQFbz79b05d50rgidjEKtuk9d3xj76+mZg4jzXfrNuxErBypt+7bW58+Rp00wWgEnofoWnHfVziZfA+bcqIqVkIYj2ryyGOOxADsySs3nbpVHM2Xfx0ugTNtaxqCaZfv2rztlAvuqnl35FsjP6+gZkJ7Yh76sJch+f9eZ38ahU63R6ZoFwNuYyAxb7XwhMfQsVU3QjJasd3W86cT5MV63axaXWc7W1D4+TnxTcCnk8X93XPQPWxyqv7DcTXB+RWSBrhKVnx7pH60g7NjdJ4vQaX2Po/x7uuF6vr9CKSSmyxkDWtwFXLRsXTL/c3LhIOw4HBoB+qoxQVZjkDCzRDfNZAXkb0MKPkMWIn+gfQKmtQsoctBGYd4XCJCoczakwpf1M4fg1Weq3VGdxwSDZZMZftRtvUg+kHTHtRITv8Np+PZpEtn3PxOdldGBy1RsW8zrcxRp4dxjCl169hbyKcxlJQXTZTkT3eN81Yb5YHOF+roUuv7MAQpGf0V/vGVBlsPj9ifGLoPWh5v690lkG8pZ/UHq/h0ZUqb/+Emz177oMl6WuxncAWDZFbHWRTZkOob8zygLCQX8BoyXFt52qk+e6hXNsMY76DSs/koH3S81U05Jrwc40ltyyOPdLgxBzvDHeVY9pY/3J3Rgxne8tTVL4sOv359eoG7efHvN79otZ2qQT6+9F3X4Awv6VQAD2q2Yv/Rz46bJHI0ED+y/LuN2RCqug8C/MnC1456Ly+hGZSEwcq5TH4N1G02LFtGvdig5WFseaiGkOSbcZs41TdLOCGFqjyxgCQYcCW/VJ4t/VrhV+WUAJkkGpacveHZlFS9RlsLM/GjueSKZFxWCMVAiOtno9BzUt+M6IsMp0/5t1i+alLsI6uipoBIMPjurvm5qxek0Ib/Ixk7vQ+LqMZPH4sO5K742yOzWiw8rSo9Lpw+cac4NBOvGR2rohSV7fKpG0nGJPqLzx8yZB0VaWUzjBseSwxYZrXDy9Df1xRS4HcUXgMJUKuH7+S0FtplQfp3AQjJcf8i6CjcgXT6W+pc7qDw0ncBwvmUHqFO/c1slwIJgYbYxwDhb22N1a5agPzNTg5WUjoSSv8nfi7a64FCQoQgP1bOH4CjOanu5jVzGTsNd8iry88sy6cuZFcdZi52MLVKPPjZuX8ojK3aVDlySuNLOohHgP9nxwDh/WhrLy9AjBv+So2ZE/UsWunqN36FlFZz/rIe/ShvH4uXj9YrgzDmaYxXcY/ZbXjyJDHS2bVPPeGdPXMO7hTvL4jeXxAIcf4O/fyWA5u/Dv1+FCXeDOv5eF9I+7a28vpuHe+J1AJfDf7NXHmUA+ZcoZO5UH5oqMIEZuZ0h4/ShYWzRvhk7DZCBSi8x/NPiw2mhg3QPQ7cn1FHpmab++Zeet2f4jjEMhYtoSAVZF8eI1ZiV1YJKkKhX+STVv/mqJLAF4a7ki8z9u6E2lYiacRLEkMU7f8PDfM4LFLnZVvXEyA7LI9ZcvfnPoM/Pr9uiw3LoogDqrAM1CKE9fd16dj2a4VPr5RLnjyRrgDrKi+u2rIGNjwM02i47AJJpdk3pU3N5a+Mvzc+L3V+Rze+YjaBfrD2bPwK9FCZuFknVotDONzTxOEK/rrCRlzRX09FKxOvoiGDjJgqa+r3DSZVe3KzQLrAoR0R2dO0AmD3jJCuz94KwHcjJT/fg2Aq5s9empQZIIWIUy2/irsaIDPFGYHnE9GjYfp1kRQLIObuvMigBuWLmtEhmbDFdNnypBk4nQOHJi5jZumiGkYJMaDYfaOce+e9qeX7xoDlAWT0yt0ISW+57dSeKI3xaqEmMeGqS5RdOAx/JYsJg6j7zkJaJUAyrr/At5BNvKb9FG6dE8vhm53Okaw/fsIPHVsY7SqHpx8yd4COuwGd/YOj2wCQr2eNBSefV7V7hHbKcDXrmMP8VJ7JmU8iejgUQCFJuS8ozCFwk6ewzP/HdLu+8lV6UDEZ2sHMdHN13wwXw2Z+6S4Z+jWh4TwRINhhZJkAZHWeJ1TIYg0Rn6QOmVmANPrNYcThJy2xwAlllwqCaxd8ZOPYIPn8IZyE9Te2goTMpov28SMX2ZF4cVPK1e3Tl3C0uYcW7zH4hvQfKzspd8PkKXWSRnwbQSzR7eXkuntiej/HOrnE3QxyRVQuaPcDl3R+HYmcBU2MKUIGt2vrKrSWY1p1C/PgXW/LioEZ8bJT7xuiydyFz9RlwNreRP6SzoJUPuTcxjjKHhr6VLXtTEWzxfeeZMdXeDuzlnyd6/5wKcoFnljSSOi+LqWFZtzlfhuGaseATOxMmVmNpP87IcsSz//nbnxkkFEwZd2xgaByzAYqWDsxQW/z9mHZewxNO7L5orgXrwt2xxGVOJTxl13ufZsg6NGy+bKr4PPEA5qiFa3bE06VbgTyYuHn50NLdmekr/sd+J1eODUBXzPoEwqUYcD63gLpzw/uwMB1DwrK4BApvbmB4ic1V358C9kRzjpXoKKtZiCrc6OtGFb3yb6CIcjNfq4Q2qtJzoD+X1z++94PX+hFzinI0/cjSbtTQW1Kvo7GvwVkYsdNlejdxiix3nq5jph8lhZOsGmWwMlJz4lACbnwbLrO5hDdOhb+X+76hjUkV7ZCekvJgQq2LUWlkqzeOuroBTcq7dRLCTG8ewkfQaWhvkyBZ0wN6kUB3v/pJ3czdXiOPGT2sadOw8HcBxCbpCSfi6kDN2kJtWwk08df0zgEWD31QPqqqMO143YIpc5Gn9egYiB3UvahA54+adB6rxqRn+OJTQbtsiYHHrwFv3nTjAamgdgpy2boS+gF0zYOLKNoFoXaAAPPb2GJc2cJr60toSrPLeRGBfMBJsP2vmaIiqv8hLGMSxmh1CHynyxpSHqFkzBXAUb+y+6vVwlVFQda3lMbaSuB7YuPsLFOO1UCQtnrTKy7TBRqDlsfvq05O3qpDyJ8sAVMNQOE8gsAAo09uiuwCx17aggg2jqLulh79odTr89QdACQn2hibJqs7wObQIJUT0vkW7c5w9UmHWyeUgmiU09HNZQjwiKAN5EsWTJB353b6cpS7Oes4Bsvqg86yu18j8T11fx3fYsg8MKhlcp42m1/rBiQ2ZoVUyjpDDda2oDHKU0gR96yQPcowSrpOhNgPR+dymWcOJ8WFXbw1h8je/YTF6U9tSZK22BDVvukSQjy+c27MiOoZsevGPi5NpULajNNY1Sa9WMeoieJl4tvmIPnFcxcWv9Qnzy6GJJeAC9EaTlYA+wyW3Lf4gfobKqfkn019uOEjKAffJLlTMhK6EcdB/vH73r9EQKfF7F01FENNo0bhXbqxutjF3goMsKyl2mXSTskjG2V9nP3KoOHVSqGu5hP5v/gJgddftVJ+KjMe/ywThtZkBJx2TNagyvjX5VvQXYUyS0dWx6ibG266Vd22n4PM3r5mjOMvMkXbfzgu6FcEzXgbfsOWeLIh1UeZpC+uHGRlPBxBHwt45xA3RIVveXdsP5cVUdxzZDonWPK9F3/Ldl4kyZe+YAH0o66xyzaIR7oPphlCfLwhZ0PVcDX2L/0hPI37AQXG5XvLPioEk+erg1+FiwZTH11NK50T6DSkPf0ysnattLLpg/7roYCVc5N6/g5KiRlvPPsveclZdM9zkfxjFfm7402YIIBWMJc8WlOHmgMKf+0zMgSnUb84OUw8nh1wgkH86nBIDi+bnV8ET321pv/MK6dlG3zh743WAVdI69H5dh4k/gcX4+0vpB5vfvq5GJzJDwwaxHixnEFsSpQEEOLZcY/Ua161JEKZTEuPqfB+umUHloLxBBjFvBudVVKvz3xRAfzg1xwMt/MZw7L+h9LgUIgs3N3WDsP18qhq+chNf7npyOkTaIQavrFc5F9blGnsKOBgq7ZhP+FnjbU9NDKv+0KL7g6TdkLcKu86WUI580YIbnbySL5V9EMVsSzDCriuChY/AW0lcyUn6g1wWnFvhc+KKtWaDq9tg63UN1QZfL0a88c0WxpjL8gInDni8UPB7bua26X14oll5h6Th7p56NyEB9VtQGwkFW5Qozh7xAO1yIdCK2Ly1ciNKHc4oQ4UnpGW9UP4OtGLaFrJbMSFRAfn/NjB3u1hsvJ9OuRvijABVk14FQltOosya1JjVHreVj5harX9PW0/8sbN69ge9UyKCJj+PPpKa814Y6uoc8ZEt7mR0/xyhr194akXj74YVJI6vglthmWptTpTjfORIoxSlWRiC8qS2f1r0INIczQspD0miAjrVo/D02tNghmvoKfQAmKgXXE8SFM1MNCQUHf/4WOvuErNpv4rS9F+46m97javbLsdIptLcoXWETOkE8yDbkCvUKp0TF3nqpnqvWRwVbLxb8qfd41vjbteWzfvEUeeXvJvOym1DzCV9cxVwf2ezYCn+4zCy2ZEU+mYtuPnz7SizcbzZ23ZUjzDX0zaMewfihblxcDHt3/kZrzB9i6DELbfWVKj2zM0EIe+B7w5x9Y3RSyxv30Mp7Y4CQzArDm0eeh1Jd8dtXXj09yy/6kztk01D2k7zGeF+00K1rjmcepnI2ug/z3cz76Ad3RTayG4eQJw+W1ULWxn3Aar4wN8WgFeBkt0tfESLRqGdn0M64Rgk2G1vTq7wB5l5ROJGkicj0CxfsP/hqBgMaKCFchWCDjizDPherdvAp34T2/oIS2JnqEJ9pmt2ZmTxHySxFWPxG4qoZNlBmVhjbKKf3cTKp/8qhvT8l6vF3NqE0yJ893aWlC+I/sdLTeSxYTlNgjmbmibeNUESeNnxFeXIzHqWaK4dfe5zG1B2DT1O9n0O5CpqOyGr4e5m8orsqbgIQ14xH2wi8Aqh6VrBNyaDwrOCL3w+nsxLZ+TLtqsIl7mCjGDCh4NidUHdJ17D4ZDNI8FJKXAl+4zI15snkG5eF44EZmAO9XKMDTSld5eMuWsyC3fiVdcX9LZZZVLfhWQ4YqaD5rfoRJ9JwUXEcvgM8yJ33EVdh4ka0OG55H+64FgbMVa1jm+utZOWrtmR90E3zAx6c2pW3OWpTsqgmcTq7oA3aZfHxvqwLL+PfYNKw+hEEd1xmMC9DErhYf3zjM+UTxbqLOU24lbZ46DLZM+i15Cnv7BTAqaZJq6fcrb45MxXHQTsPaYL9Ra+ZIivu500t/U1uIrhog3Uby/4nIodafsdzcj5aTWnHB7q3EUYdl7jwKVXEX9ho7IQLH8T6wij+nPpoqr7dY6l4oT3Jcv+r/Qr25LJx1eGI78uGYPjs7GCdZPotSIe5vxUQIcGorT5mpVuEThgm/YTSWWUn9yK7o2l0K0vCZVoKg8ew2d1GrttlYKv379HkT9IcdK5HFVncrRUZm6LrKgjGFW0nUta598wA5AmODznbiex7p1IjqBs/7/TC1Nh1dSIdaBIn1o/zczNctTTkCGh/dveYaQ2OCwLJyVJ+gDNTmkToBlwTHW9SMKmFdr+GvjZZKXuqVa18oulVrkWD4eYo6ytrwLvolewKYvGFhHWOclQUB0VGWTn3odgmzomH6HW+bRrsjj85io+GlWKz+0oC780TQrkqZ2Z+BbJruhIQ3iuw5tOJtbiwvjWnyPKN92y9Om1cX1rS4xlarPXnfo3tcxX8kJ8MZ1rugk9Oe629LeqffPEoLTete2rVXiCPfKhj3prheIWD7O8/a5r9aeOVzrPJn70ktRm/1N58f17WFuz1mSZ1/Rt1/fi7rHX/C+2T/2baarM3Ex9aLDfWzCc3FG/y2BcSewCBRs2leHQwVZWIPu8sHjx7/q2K6p4vmuo9jf0r3nUi9AyOjNG9ydQl2W6YNXuvJS8pjhBj2mAKiJv4+euZMMgJ3G/uq+t5lL6mnB11nkIH3Kl1c7Xa7U2DZNTqT2Qy8CsRqcv017tm1ljwuJd4jyvx7mMfvP3aAeI46P6Am8myBmR/L+ZQZgWoCyzytsHxF8e0UvJWwa7nFiDEyGJ3jC0tKyK7WEGZlIuy11oaBcWZPop7Yhefug4hkw+iaCLay332+lp8UhEViGv0L+Wor+q+VaTzBYXLCKd4EJCXiaalS6s55KPaag9XTRWGlwm1iNls5MkMlqxLZSpp3MVL4FgagZ3FHbfu28PLE6FIM8a3EtMcoOdvUrGsM1KfFk2eRiHCwWFaXXuk6PtjEjxCbqHZXJv/vOZSd7LmRCuRMOYMnrpmXAF3Ms/UoGdWw+qCAx175BOS5zhvSQrBTJdL0ABAt4p1LN3EDZmNR4MIhGGJ4LkM4Ypqchlt0KR+oKEicz8H1g+U2idTO6ceg8MNGYrzEOUDpXECt1MU5IMRpFk3A/TDaFO7BQV8KfoPc7TwwK5h4CPIzsJ+XuKv1NBlkz5CQqey6kn4HUxcfsHCCmVbSxS/Y5DSNHMv+9D5Mp+5ezXs0gqNdpxnOzyyN4w+GFAV5mTVzFCrqzZcRdaMf+2M3wvTJKo75StXZJ31Wv9oGxpXioHFbFqhemtttQ412g26YLhsCEe5F+clF79+Q0HNWTn3590fol/sCEyDY18I981t1B1YQZb3P4qRvmvxJnFXfFiJLE6nirG//d/QX9SbqIx5OroK1kXHpIR+tj1BgCDgSR8WeceuE0RoU7xPo0ZywCSlQPDFpKqm5NRAVGmamDHESS0yblckW5KIyLf0dTJwNsQYnQRL9qcSXBpNOTg1NO0l66ZNDDEb4Jr8US33NViIRukKqWUF5nzw32DStoR/RJQvqtsAQE2s1EuYGZJIZ2lYh5QZKqm6Jez+fXkIEnSE7x4Vz9DUoPuwGzfZmWdErUMnc251SbVL+ZwJ4il6ypVP0BVMyeCIKzmuEgKLnxaJnZlYa1k0/hetkzkjiHWqdbMhPPdrj0yXF6HpcdiR0T10UhElmAoV9qyEzQJedex5k9y0JDnSwr4YTaRtSV4unc4mr9wUBacxh9K1BU1lBq/ZggHI/H4hJ+gXq1qcb5FIi2j6eR8jlLpkDO0LkOWvWKXFQU4rnM4KMNQHmLS4loakczgHXkjt2Gc3YQv6SjXokRxDScGYaa/gsJnJPmm8929tr9+9nE6qzf/kygXdvsOZ4jx6UYOC9/0HdxCURf/4sEjS/2S+VWWYVkekdUwHgho7LXUV2JRyS4QkwzOoZxkS271o0Xa7UbyZXHSmQVclkgkGOWzfEZHXMXMRjY3D5oRvaQ8GJSKNjFKd+SHXVNI1dY7yh0eWTKf4HkzmXJ6ynDGSjlliypviZwbi1ZQt0dApdve19vJhljc6vnYA7DXqMlsxx44UKysWQraNeI782YCMVR+lIIa3SzdshI45HSUfj6/GH3/oMFX3B3Tptz7I689LJ8yKSJxq2TDSj+NnvBQjGXoVL5IBP57YtFWEDLOUb3BAv/Cmrd7RhkuLMCZVPtmqYCtp7cx0z1DuXQHQ4LaYth4al8nQel0SB+HbA81OxYp64xZ9rcXzsZYtynU7Gfw0kttGWgQrsd0hVPSh049qSu8J6SO6/Lg5t1X7+79wTAqew/yGlFWRO1ZzaxVgbEWfZwZtY1iE7+umrGa3u1CCm1J/YibBRkIdORmyrbf+884Mr0FgdlxxNJhYxOXx3t5Za+SM4jt80Lpbqes021/TEKGpUhlnBmQFqIgar+2iCjKcIjXb+9eyPOyzDRINdFB7kkIFpWbsZ4BgwJjIu+cBn6Vhzy/psJjrWRHNZWrt4n3YhRrshZAeo5SiuGOw+cZLdZvPofXJHVPXlM8AIbxidhm/f07bK5T0qnljZWu/eH2Oq91gNn2Rwy/P5W3mgHLg8DqyxwCXScc8GViWz/UbfDQpD28QCBz1qLQs4nDSe9u0x++Uc+audmLT6t8imzd7zzYBm9+0V6bSMfMqTq9VWp0q5LZapkxcPMC6ZWC6zycSguWeSz0mRL6rtdHqAvp2mn17fUdvo0w/uXuSqhPuT7Yp7V9uEJKnvHC8S/WhHUq1/L6x8arg3UcyNWg4CV+jDTJaK3kpTcbo2P71omAYQLk0j0cUuSCVUBtahRhSuAJt4WjrZWqSPIxjbMlmN3JAmX/L3u+MnryADWtPr10QryGszgC4XQ13e3qMiPWlncPapEMA1CqBm/oUf8xDF+PvGDePYyimcCU1DAZzfvmR7FSsSnv36qo2xbeYEEe+hp5wj5SUA7SlE+4O/D/hTXNnq961dbGpwnF2a334U3FtJIggd/Sg9zFgY0+RLT8NNmBcN5K3sUaz7i7d51dP47D7/f/QiSLtVoTDQgm7TAzaBago1Ds64B84MX5C8Ual+nr0/jVPR6YhdvAekTWxEiLxr5I1H3AZ6uXyOSM8o2CtomiM44iZ0yRavaVd1FkKa8dy5YQ4i65Ob/XeTuuzSfBLWjztYC3/fDUyEIKgW05F6tVqmZ+iKD6kr1T0j2k9d9XNyAaSQqEKUeF/0aedl3rICVROfGTTI1SLYwVyNM1glvaM9WYaLqF9bOdkWOiCUe3mc9kI9xL/DcP/yby9K780EOoUqHy45pcGE8CxlGVUPUjj8u075DzLrJVRL+xF7t6gGCljMzVV3ZMd6LIIkkmB6++6Sn8RxshpfWFH9ao70l7GjPXnm61pFO0TfieDCXIvzS1GZ7B6yRjSaCICnAAXE+mJ0hfGW+bloqVMAdj+GWax0TRKPdcSiyAD6mLesfOD4ZbtEyQroTjT2BMGTjhfm8MeH1BL8qSE7tbX0YgmD4BxHXL/8/zsleuiR5Geiiob4Vut1h6rFiBT1b/F/1cFMOBdHhv+P336TBkasByXXEmFX17CuxQBxJ+FvWgsawMhIvjOUsxF3pPgg02V6HWn2v4kM3eIxkc+XDWCiUi5WyR7tVvKCw/j6WjfPLP/sJopIu+XIx5wG0+BAj+s6bBpIbsWs5f3Yrqsyf1rr8IIwcd7PrlBeARGrJEMayOrpOnOdusAqYAPiEALsQbWzGhg4iYIq5Nt13lkVHOzAuguze2whHQx67AdLnDiVvpxZF8FQCxJbPj98rj+/UZe88r7LDnAIDopZ3nYtHPT9PUH4gEJ3Ns0IQ4ZY74p6+WiaKXNVmUs1GGzBg3o7cN+MIn2C5f023Z90kzXevIlZUMip4XYQymHr1t7+DPCT49dnnP6zD4GqU5Ge9ylToWUY4h0721pIzaGggpTf7to6fnB0FhslVDTuufdANtfX+k1usyemqsSlPBxxdPdN1kf5QtXEY1iUiuZKaTtoDurnPNYGaU3V5J2HeqQ+eJa26G4gFQC6r5tLN3BKsDlK5UgIauvCqkfaPyc6+It67BYbdDSUs4YOU+zpWlx+oQSjcaHzzDazfTrz1pOivSQLqTwYYFCOR+FxxlhKJR5vTarcwN0IpbO1ZpvxJE9Lh7MWgDIaD0ifLd2oeMfa23qfFbaHn82sxpAnAOlK/qpqGi23OuZIOYMCmOF7Q3tyYEDAhyoEUzyU3P4jCAg37vxOjnl/4GI3ms+VWBHsSv3zEId6MQDSXaOQYo+DSGqvsh192JGrfSnf3kc8GvRameQ208pMCNQLMGlpePz59Y8xv/q49rtKSkJu/1FcwRxhSsOlguplo01IAZqK0meDZpksM0jKOaPCLv2o7f9PAyoIl+D1BdYAB6zgevz1l/9Ck5Vvs5QybdTkc1WfbaaaBKIfUFB9FGGyizqAkKJzqmcD57qt69cN13NMEVcQRLf9/YBuqKTr2eC5j50kEBAO7wd4bRz1+sg8WU/GUjHi/6ZbxbPIxy7g68zsgZWeaVWViF4Wq6IDayRChm8LPa1tzTQQrIPABCA8Q0dQ5QIe83zdIdcJjL/xjVjcwb+nioGs8sTeZ3XWdQIzC+mE9gSOuj/JYNQAD01e/QqBr4U+5/SV2jQSH8DkDxGVAmPy1cQezbj9tzZqS8RXDD8IWdGmc4FqW8KqwH3dT/hbzsguD4ytALkX9C2eXfMT6LkmFTmG3ovk4P4dL9uCLcmLjOl1/jqUY/m0uF/yGppYmovIkbXyv1nqCKhQu0mClsTETNq7igC4vK0Z7ReMPIrGf0H+sN5L9cMZm7WtC83Ure/iRXfxUDearSo3vFVuL9A4M4bsvB+2HSCUWUrnNPY2PmIZ2lH1mwQsuOq41crzOCxmLGHfl83dudvxrJaQsdH4PqqLSXsdcWUSL4IvEml0M5JvIbUgVD+HcU/kF6SgJB3S0W49NKB2cs4ZnRmuFSoKEg80AbDwlRKtOHVH2vJXnEVStrQSsY6RrTVfYICMWies6TvJxbScTQYEBuceUF5UrfI1xbd4Bum++T431g/KlJCUhZ+/MgZAwsPn7MYCdxv4fAkN2loLYW17pLLuENIIPnlDTSaApJT4rVmtmp8bRHnnnEa0kAMfoODC9cNiSGBgWL9BHf+Qro5BlpOnYFyDWjTZVPruQeR7Pxp7AiRoLeGQj7n2/fqBoavUlinfnrjF+Zt76xPyg38BfOk2JIH+5zUWK1aT7c0fqEVAyF+hbth+zPe3KpCrMpfrpNUa2YqeqRp5q8XPTbXtzaLzMDxYbHpGQDF59ik62rYTeqaCH3Vxpog/ZUo5hygD7B/eiUeOWuopwutPHvClie5nGivr6BHdZn1aSZTDpIFtIoZrwh03WUDOXsemTzFoXNgr3UJRA8jAmuglesn8hJtWK8d2V0pgyi5XgnQSzawbAuqAmxla0xJZbxHMw1W3Yn9RhBqYgdQdbT4d9Fdr4sz6PIby8j8/0agL6uPzjMnDtY1zyrthzjRE+GrM02LtBpxbZfkSAsnyZXmNgVkfDh/kx//Qn5SieVNWUec9t/bwn6t+H09A1UHkRx7bfLuD/q3cK7G2OJLjohSeHgMoMJ6lXm1KWQADDgXbDcceKh1KARsSTVGARdpRmqPKcVBmpGGb4qBIwlZxtgLl/YPD4eUkuhF4mTQWJ7Z/bVJNx7Y381CAckK29OUk8YUKH2pIc89VnEBTYWpnSpWEKa6Ss6npBpdhgoi1O+2VNd8JevptX0BNDx133gqpAfvj+tkgOBkKjUoVUfv5Gd7S938MsUl0/0hvgjOGDz1fb2Sj6znfEnJCbNtb+ueMnz26L9wXPTo3o/Xv84KujBeHNv3TP5v0t12Dn6t/SoMRCWdk0d+Nsxxn7Ykz/aOJSSNIRFWmmbC/BZ/xojzj4fCOcLCsF+/H3b7kPWPqFWaShmvtUzeTVRhACe4IvJJ6Is6nacoZIAdI8XD/Sk6L7mdRbiKor8G+pd9p49FILta2lkYO2ymZUaVkzTv8zGvvkQnyDSr+p1NMf/+zy8R6SBFWe11iVgUtZ9/aCs+puTD3hx2gCkOEXNa+5k+kN4bBrdDh9s7gdb7BOq+VEBJaKrGukiqkgVKFzZIqxDZbxuu2WMa91lmtZxdMvVHur5RFyP+qafygZXh/cVa+8TrHaymywGf60HWIykd7KMM4nThyYw1j5IIi77oyLu3+R+eNXvYfF58iZs7kLE+NAbIoKAorB1ZeKAf4XYg5kRW3+CWfKHAywU4yXhFpJzOFvaeSbMJ1JbsNiFRDBPAtK2f2sv/iThILMqLeuLz3/eNladOVYhY+Zg3i88XHmEcHlU2/N4B1gCmng6u5MDDvUcfs3Uay5F2e7ZRyBZCfwNZHId7EvmWtqX1OqxzeRneKbGBF04YW32vnJS5sNjMVzdt2d5s6zryE+L61w9PWGpMmIYyCl1fRiru8TNs44nQDEun9YPy9fTDDpd2rFh2H1PEz/9SVfbVp96xgSkLo5Dru7bb1U60KIOpvx7PSu2VZa63BSg/FfFsj/7Nss5+lR9GPSePXywXeqebm7vecsMg+rCJtqC1ylup3SboxOHJBC82mTXjOcqy+4YFBeJ4x3/2Ce8X2IpHeyg3/u9ftfUFej8urYoP8dn/s7e1b5c5vV/DrPDn/a+UkD8OJMnsUiF19hDsXOqb0NC8svffHKr2GjJ/ON3XxNnOxzDGapK7/SAG/26zaIea80RAsV/GvO7D3zLJJsRS5b51OtSjVilgcXPT6andFhVWN0ZoQQbPhHLpNZ46JVw7EP8otVtw0b5pagE0q+bsgjRxnFYrcJEG3fEWZd8RLuYnvRwoFEZBOf+a1A6FtasRvn+OSdpB+1CHttaEqKOuZcVfXgTjBkVat+0F99EQjajoRiG69Ftnw8GMOiXd3sHFGZzrHt2izjvsOj/no61yJ/WR+WkDMBs4epR4qdsORsfhvxHbfZXSaVbwXmx7bl/z6G1MyObGlSWSv2UxVmQ/EKEdO2hSniZcXLncQPHuR6Dr+/DCKVMHcexvv6vDy24JzsqaqNd27NGg/L4rTSzTZ/tHipc5CAVXyVfq9ti4FMm94cPrTQ2x+xIP5MGzp2t871/r8y6YVhjOGudMBdYFIjojjOzSap+5UbEjfplvdUsiImxE7yT/8nUXkstUH1cd8XcC/keRjzF10OnmwOXYOjekSwh4GaHmnUAlgtvHlvGbM+NOvx7ZV6dOdgrW9q0nsRw+O2irfDmTgjq5UUEDcjItghz0H6IG7Rp014FFkhlY1H2jq+8tV4NWIW6TMNnbgOskyQ09LpLsvdoNrbIOpD7SgmMLJrfIdibwwyfgIbxGgZ/91X3El4PKTXIfUThqEpgJmQoNrbGTRfzp9vHeYF0fh7/O7P37JD29Cw9gLwe6dm6rVb5rYcK1/Cmgs3S/36+8F9HRXL1MGnBjCsvF8TH2KvVlw9KWEg6I53PhjAyIUgRNbz16ZnHoX+PdkaDgjIqNd1u3ljbgDLCHx+0ghQs5+jUhE3/9/KOgptJbrjWydz7DYH/mvqFKr31dHnsLZOjYB6R/3iO4mkPtcwFHJ/YDXDdStHh+jlcb8rsTEeH+5jN8j+/hfjsZsk3dq96gl7vma854dtruX4zqda6eDxDValLtSOyK8SEqE0hgcFIAbMqR9mEVppGBVEpGX+5pO+QjB+BSShsyn8xQ+QVizsN00joXX3je97zvT87gKFPCvH+Pg53ilH96CP7moNIpXK03/K+D5xu5z35uIqI5yksQBnZIskAZge92+c1TS+Sej39rnceCLZ9JKckMI6DZqqL3eCHA6BlQThg4TCn5pG6L7OrL/bFqFUD2KguUkSHC7c/k5Lz+oTkuUyDP1S4HXdIo0095rGloURfLSBADyAjWgdWhhBhnEhp7lr4vVKtOQI/0/pzcdD93cf86qpWMSqn5nzxX8CWtAVu0q0qUSKZnt3zu+SnXSROjJbm/fGVibMLGOz+bAbGD92+NYAlyz7tKXMor3By9+n4FX0iPA8860bY5tZHoXWs313WpQgx01doXfbyH2ik7eXZ7Coz5FRcyISf/5JN2AuCBZuMgkOkPbSD9Y8ceWyUz9uCBtqs/H+1y3AGzbkcY099epQniYA5TkwNA+xAkGRDSB3ZDeZiRIgHuZCpZ1CDt+/Qq2bp7BGlG+4zS/FYDsxbIicHXxdpREzQnbHFaPb/6VM46aCIeOmd+PG1PvrlNm9tLa2ROLZ4sMWF3YqSxhivNdvleSAkX2aZnG8iCg8TLqsqTGm7i3HARIzZZi7Wt2TvLM6ZoWNAPcLIY8+Lll8Wdg0l4e38mHAGFzSc2wM169jUa3nJjcfYHoPvnFdrHY/xXF0O/Sr01HuyXqWDr0fUTtv19hvE1taYV3YQ5cuYtRiDnvZ6XTSSREDCGaeHEgn8zKznj2rcCA13hzMuo87nS9Ij2QnoQgPSPrc6Uta7b1ytgzaUU7XHZMgnKR35+/k292ZXV/ab8VKmxRpXmN60V49rNl1RVFC43h76NJuBKDutuK7Se9dZZbDR/iVbNYy/jGswFu4yP6tb/KK71riDJ4ua/a5ZfFNr1iOmEFQf6KGzf2EHsIHm7ynbXwtCm1YoAH9jTDUEf33V+WreMhXzaYTC7SpxZd+9ZUWmO+p/Gr0MH7cjTGENL1uMVo8ysGC5+WrVc9xUSseAbwMFq3wUaK1fjBo+YdyeSFR78pWD1Zah+6sKm+IrawMUpm88AJhkzed7hosn6NJazj6zSD0EYrcfCzs4IeBCs1j+RTXn/C0ykBxQVQwrAGXh60/JFylfBY3IYvDQDx9EwBTbc3ZTd6kRjn9bRe10mn8zh1ew6/Wamc+kK+yd/G5WEHIcWnukNHdj89a88UeBXRjRU/guD6rdiYaaz+/237hopxZeI2A6pV6ar/5pJWF7PkFLV5ltoUlMIwP/O0LAa/nQlRCDOKDqh2mwFFvRMRO2bP9zpStDHJUyNFR+NPeldipF5Ji/e1VWet301F6XOLZNY9JtmD8bxvx7zE1Gpwq/fHmpj3ZFlUvyWCgQUlE3qN2g/62APyAyeJ24JNhU5iN2lxU/E0owHE7mNtIRdBGkbTJItoI8E8AyU3uIbAgstctjHlGGNocXP1UOLxKw+a0nERxenXqFD6KeKWapA8+0lcbz+9EkxITKh8+qLpSngvIX6DuX0ipcyjj9cEDmAHWZHJTdhNq5nvLAVvhl8prlLI1cDx9jnkd9oOp8SUJI172YS+BZ16r5tTw+tBJtuMeVj1AleutqmsTolap9wqvvMNg9TBCBFSWMFQackU+obN9B4fOdsZWY7GjGnv0+kZ4m+W7epz4yS17/Um8zfI9W93ZH02vGcCI4TMuM9RarIK8mRUr+UvlAnO9ifEP81cSm1hcm6+TNO3W09mChTM9gOHbPY1hXYcH+WwIZcc8NzI0nfeql9DGSpDPr67bqrnjEtYStNmPEer4ck5rPZWk5qjr8yySq60Nz4u+7NtvK9XfK/fak+TL2AvODtdA7508TYaX1IJ2aaAL4IqDGjRMnM0hIrRP3RbZlOFgBYbOyzFIzOptw9pfadf9b5mmZkt+upOCZ3EvBw6+H6cJku9Cbf1fdxVCOGUm4OyadtQxsFZn/5P/mOYr08KMnFpOAc3ZQn2HPSS4VeErom2KFzn3y6BYsohlTZCyDuccax9xZF2RrZFbCw+RFDPkv4g5tYEFECMpGRcAn8NyhVTfcBt3tlyefKcX1pxO0gDs257LeSVmLu2XQRo6JEq9/07JTB2hLOSoHHHtMPXZ6lteiqNt8827p+WuGzBFdJV9UwVxPphK8rbZ7SNSiju0fVPnLPY93HbQotveDh+sA3Jr0ATrKpCE09beIbx5jpS2PRSlGWKPx5ZYUri4HlM6uVeKWQLxR0BdRZHoqJY/K2puSidYJk8pAyojAjA4H/+5jRKpu7fJxQ6RShjPwlSI7rtEOgK8MjeM/VB8tCyb/C1PFBT6c60kopoF8aPWZxff7a/7pt0UJGQ9B+T2c3QE05zmWVb48hmUb7aJ6HksHh766Xb2E9VmmMCG6rjlA+PIZHzYeWv346ToqZsCsK2bqfI1KPeqwD2hQkY/gtp3GPWM3OVP9c08eVmf41I/znjD6zUEt+fmJWaUhmcUs18C27cAsZw7+JvpNTpH8hqu+iC3hUtyCBbFStddQfNJV59ooDECGHXwy5BndTBLjAz+UogCqrA2lT9710qtQjn7pUe01X7TM5pZFQYOHU0ZqaZ44hlwmjvj2yyoU9OWDOTfor4hZ7w5ak4FP09CUFrDfB3Rxr06CQPRR1k+yChjGLqgrhEZbqiSYrHksV5F6tzbc2GYepq6oi4/HyoxbNrC2nK2drOV7oUYb+sExh08NGGgLWk7nYEJfHjLtA0KeIdo7V3JmiPKAa50UKyFrmTndGzgAT1p1zxEHEj3OXnvDxPSkUZbRhI8/YjDMd/G8clrCZERvfzFNt9V2+6T8t2kcSn5wPV5vYAqo+v13jYzFmnm+9PWhsmBFkUSgf1vqQlxJV2PMAr1nJSeovULEeIpVmpJIhsOKKOyMzaAe0pR21lVRRVpya1ielq2TsdEeqhLGJ7GPa/vdZoT57nbqEIJDnpwUudvrScrjD3pjmJkaCj2zNqZiJvtLQt2iGBnN2fpz2/ETdVGx6+5ap4Oj4+UpPRNldHkbv3t+CHQ9HOsW/mjKLztfbvrh61Qs5atyOddpTE5wumWnRygalugDvRNxCgikarqiH3nLvOVOBk6bIQaHPGJm5fnnYZXw+KjOV7mIFmrLRpqYZAB1ML16ztJ/CysvHfoXkL5lhJLnJfv41R0foB7TzZ469NvaOJ9dAdHmC3a5y1SbahGhkAeODUL3penV9mOs+N8zZkm/HUyfa70hdpf0BVPVlK/NLz7RqgwS5qgtZwN593qr/Va2Km6SzQF93aPaFVUtdagmk28rky2YA4u9npS94wit3ONWJME6jBOnbUofcoHTbk0/yKuf0We+pdBRX0o4oRJLbxhR4pMXUVU47iO080QF7AM1bmLFKMVmiWsRIef063KIXpI6x9h2GTwU6AGjZJiEFL5TR3JeDqv4xd6GMoRSddgdoAK0WTdS+L7Kaygexy0gYHck8TC8thgT7FqAhcOGp4aHZdF1/dkSTr9LRXKdtt7ioxLOofEqimvAL3h4th9RO0m2J0SCbGtVOMRxl/nCAsbFxuaiL8qYrgbiO2WZLhfjOq13ri/oSKCTaZb6BuRtE4xMYo4xQYyLzyp2yl2jubxZIreaAWRig7H7GvBbs7Wbc8WNLkt+6mmTyu1X+drPsmvWNVDhMCqYsEN3Z3AL1/c18sv3lcZjGtwU2cDB+0zxRyvIj0vHupjVbgTIIthcVPmShBaSYSblWetCjO5mqvF3FvUOEguYkrkI3HpKj8ze6lT2dxp7A7lt8GofoWZ7H5etd//a5JWamOGI0rq/VK+CsdCT6WVs8zjEdxiaUxLKdfrpJKwQc5jo5bN74LGYkX74/mGSTCn82dkb5Vbpjkaj88PbYPiAZmycOtlVn49pQhds6Q+USMUKg4iaVUBEx67yyeYBpDu6M18vSQStI7+px7+gMdd9eU7Sqo45QgvBTFRu/qWhVvS5Owof8wOtS/MnaLp0W9RpvZ9qpTDJfcdtObzmtKuT13viWUmOHgw4Ult+/4Jjf3ES875Nu4olsKUR2WWzIbfyh2/CRCpfjmcDa6L02w5wOO7C1RiKhvfKCPUJgDjowVdNTKhBTcD7P6hRn/NfEOWotcDe7KPaXfhGnxVDGhYrqYSML8v+9Azd1mF/zpyWrBOApko1q0OiysTzK7cP5Ch3KlcwNs3k5/Fqs/YedydhinSlZvb6+4uG9Kxx06VLllXRXakSAvX3bxncDj82n94HeY4ZZ6FoQ9cIENk/S5JZEEiN4OcAa1vrCyc20Qy0L0HL66Bi1d6tWuVw3PaApt4oV8B8ae4+BDrS/L1HHP19nC1ipD6jqKms1bVr2rJgPWn3tpP8rJixfpNLqueO4mSmdYt5jKRzBihRFsN5nQ9ag7plfyhWNA7+Ceu5CRjWXAlk+jzqnebbKA9ifcb67OMqe2q6aN6PfzVADNB5Vw0QrSVulKKHu3CAn1dsUnqQb7DTuyJmWSdaj4aKNUOZcOYmbHMmLgD8Pzn2l71d4Zd1Wetv9wZZTS64XDhbz9gNcqms7kAhwbxEelJwx5B9OkOscBtGC8vDNwFS49kpVjV6RsYZciyAtm7N8SdWtHN7rNZNb3d7LMQfHtIs8RI/QoIqG3ERSdu/tAabiAOUtvY/JbRX5rtRTnsFAQSkvrNgkjX8wXluSvyD9R97eWen17zoIYK1ZY+Opftcuy76WLcAYN9E1x3nAApuMbcYnxapFn1xKWGtlU/0wg+2Nv6wQljmJCEGVfwtyP8kjy+H2XiE/WYL9gBsnjQxebFb1qo+E4V5RESlKeNMA0HNupgkVjDkXi6CAw4uInBjRjKFJBX/vfQ2QWGwNtnE66Av3jZic26AfCOa6Ttr//s2ePF7n8BxgK+QB79MsDcA1zW04uRnAKrSo/tjc0a/DEb3rlUV7iqL9cSustXMDzpoJHBITWzbSown7Vr7WtpbW6Fk/mcZFGZhHrxmSw6yAPNbUXoggo6X4bDZVu8UFLSRO6EiQFLvuaBomusu/kt2bAwA1+fUuNFPdxD76YFXctDXMGlwKHstrGEwLzqQkAABLaUD65QBGcuu2moGpWECkw2OwwSlSlJQf2Sb0KW7qy4c/mftP40VmkyKW5OwWgengqLzGuxhNIkdPqR7Sr0tl3H3Ldl7Gb2ios7fnsZ0CZzRa+YiNSnlHEe29j2CWqpFTNhMnnHf6dUbnjOJQ1e+V1ellbo8/UuNpAibGsiF2/aj65M8TtIQWEFhP+kQcQ6GtYaHXDDZyDVlME7dzg8t0Qvkrmhvn/K0ALROQ8l3yE2Rhgrh+thbL4OueQ5ogXj4l70CwEPzVylGn5P+OFJU2831Ou/5yIcmijyxVLUhMAY9BmX9FyIyTfnH7kqikcINgdDkY1aAulZ0zmTZB+N6WkbWaKSgmCYVM5isp2ZUEiIEUj3kxg3mePlP5QrzPV1BMV3Ub1v7SeuhCjXI4+KHoJueLlNfGVHkyzv++xZUkFt4DH3am5WencYSvIsC/PIcyyOt2C9G2zpS5HzUqnG8Sf6WZA3J3fxzB63xd+e+2hUmK5IJGplHu2Ocx9Sfnj6iw+P6pJVNrvcOErnGF00nF3/EhstCXAvnFuN2F0mqG7rHloZExLwxKF6XfnsEAYkYQRI5kaEWK/LLYjP1Z7tRnpJOKgZei0Xxq4SLWaTMzy1893zsCderscH9Nm14hkIoc82IiB0LXwSPoZdi4flF5NwLnIRi4nBuJnA7pXg+n+UWxshAICCAJz6qVzOkaCQ9MsPDIKY8GarA7Le76ZBneqs5PQngCc3Vp80LDNNELvususIwMu79qFzzWtFyCIco1/gmVkn9gp6VcKRZ6CgwILKe/cSADkZoiVrz8gUoH1uKIoZfn3NffFrhUhGinvFJE9juZORbUNwDl96nXmlMTtkbGQaZ21Rm04iLpuUFH7DZK3e8zZqj7Uc1IOXiCCR4hqj4MwuZOhb7+VQCUV0kyINAMCCnl7YkzbJDpCSHCvO4lDFVb7fYQ5kMVKXF/ZSyfiSzmGSXEyIvv7YEuKEjxpNUkSr407rbHk8nrVKC8JxrUgz2oLZZTj9jklYco+DvpCZnolzxrYkxyFsCBocQegs/7zzM67DrE7x/INr4H8C6qZ12HIx2LjxYGHf/+oHiX7hK7gkJ2ANuzgLdkhZgYtTJl/lV9h0SiEj91fo10gz7HMvIc7S3HZybbu0/XP3XifyljgT/yk/8S87ozxjOpkcibW2s7P68mFqqwbxkvpgpLGB3I/WrNglCc/rTmgcpQdhpiCdDVb8dowgdSA/X5/A5zuZtUgSUFgTibSjBNZv0t3J/UV2QUhybQmZy7fFE6TspDikXxmRyQzJBaVWXv0j2YsqADSvobVHSrR2XhcdrIEQK5LZfC0ciJZG6CWiisH8DxqRHjMQq4EUWbhPeJRkeEgYC5brxS1x1pID1BBUD9EAhQK3NppTljnjCUqMFp+CC6hL2wTF7/NW9XBz1k8trpsY6M9OoRc59R4XyUruXHFViVDWOI0YS+UMSkNpNBOoEqlTZb7zAg7mtK/BnFfm7ccgG8lg0viG1tvP9V7n4yd0y1FpWI0WUjHrtMgYZXLIekf7RNHafnHgEWfxtgtWuzjrpBJVBn9w4gYqtaaXdf+F6QPfeEFyASEyQ3D33zn0+rBwBsLXY76qWtJF3xAHBRIiGHGJ4ANx0Tm/02YkziOMU5cYmoPyfNE7dEwY4/PtdvGIgXU9mzFzKjnbKIy2oDs+pv3JI2+QVmZMgNiZO5rKL+znHIt5VDNh2gTvKuxfeuybP4IpKkXp9Z19Hn9Pua8VePs3xjKi4MksmVGPMySCo5BrD6/HKWHujvInH//H/NKn5xUsLY89SeViBfy/uLDCqZjYzbKQRUMgfMU/Tkh/NCgOemrP5pHNtIopc8nokrxJ1DpJwKn5SbJXcN8tbH9JvDwSdGu+q9wUCzY2R1LshY5GD6MZf2DNzA0NKnNC3VXVEmANw7UpI2JNB74G59QMFRQAcVzDM+yxCGXiQyGm6/1t3db9ovBHKJFzFf4r+Y/jTpsyzz4dx1qLeqPYdp+mC/Anz/f84VEVkEIojEHSXgNqVyqaGqD2QC7Oh/CP0JVGjoMCLyUqg7lAn37zJ65YyDh0x+rkKazcQ5uhViOqpqP6PEGjvrFswFWfP2m8xjyuEMhRAgANHGuzfp2tRh/GILAGG+0r6c9LFNtx0F/cMNc6tpbXzS/VtpuUk9pikzyf1PgkTi1tkDG/NfUdCs16W3tnmEu2NNES+mQAjYpo/veMmTY+APi01AcKgFsLhflulZZghi+rMnx0Xip3Ch/nOm41WDgeVCauw8jY1X/zibuvkzgUSWIPePpSVED/PBv0Jn888lF+GjRcqNse5ja4Ff740DmHR7GX4Vur/uoT1dNQKnp3GIY6nLGda5PaQdvVHrb8+fwwp412n7EALOO5mFLZr8GKGZfSpuO/gFpdg3PmWu01SfGfoXYyKylB7jVMRKPmJ67kniiYyvpfrMqO6FfvVCF1V/E9bRyyIWyqb4rYwz1qrFwIpReTFA3B7h0k1AsheZmnZ3K3F3ScQ7OHR6CziuiRabyrwEmhP148HjLCimaPNtQOQ3gjHVcw0rfg+IDJCiCoTUDDIuLaUlYVV8eyQYKiZ373/YBTUsRovlhxtGjpBrSfwsA1C459cEwg5e/cwF3uFGz45fj7s+GVP/Ar2lHmjP+2oaqRvwmxH0HXt9GGxN+DKD5GRNte9StZ6Sg3ZfVJ1rY3FDSEP4QF1jQxttpAptnueIGJlTQ62sVvaON3Irdrk0DtC9xE6UjYdU8oLyDhCW2gYAd/5k2pEsr98I6UqEF4jwtDVsgEVbMLm3mAuDkj/+NSijlSH7EmhzQEXoi6XIw32COb+/wfXydkzU9eD5FcHFs2790elxOJK+X1dFqOfyd33EfyRH+t8WwI/2IUJgerFZ/xa5pBReSeBAzSvxn6F/CHNOpYHyEFg0i37ynru6Q0S1V1bsFCnI7LDb1Y3p6XWi3D2k8vaXPDrPL1sHsnh2L85sJcaokS/FF2Mr/D3818OxlH9152g4XUoupglnDHmlLwtbI9RMV6LOHCfintMNbMnYVH4qsnpYa4guGIJXGQ0Vhqc69oELXsgsxsN5wzZ83rDfwlzsxv/J2I0hViUuFgnNd2+45IrPhcYOATtn2PYVN87UZuN4U6BaD+VWUdVBZXTLmZZomGSJCzzz9+9Ck1lwK5vi9XEMoKdxc04WSUWR1k/2zgpNHGqSWUvB3LFQdvp4pDTgIPnu7TxUYKhyDb7ARAhwoPEdfLr1tPA5Fqs0y5SvaeOYOYviURgpvZvD+LYUilzAE8sY+3X5X556CabAk7ZcZfu9sDTAtlWSkx00ZP064pBzxDwey6HsLTrjm+e0j5AmmhnUqO9M0mj0IHGaye1GgkQapabqlOyML1U0+KA/9BZNwSixsM7Ox6KPcBB6tkNxTdx6XLP3CrdjiOcvLky0zNmw5cPhDXedSr6Vei539ajy3tVT9BSlqrNbqzzGq3jbrWl5KCLzmih7jSt02Wy2AV66XUzMZpkHI5fjRLblSnhzbms28wEKgM/9aKb8A3qFURa7k2VYhaO+1uRtaPbFYvc1S8JvUTbd8fHTkzrmPC6gfxpetwEpfQIZ6OYrSMJ4tLqDek6RTG57bpUpDlBBxuwglJZwozsVqb8DM42qMeGlGD2aRGJSYGhB3fNayWWwFf3pwflh5VRADn11OVziX7uzww3C55CFEZ5zBMq/7R0hQYkvwDoyuasb6hjiWt79sxXB2erzAYIllsE4HakKEGpdqXiWnfBknVyJMOiYBX8zst/ujBhMoRwFiQIkOTPI4gdJ2uF1fbPpbFsS/WUQ5sYcr9LMDhoXis877b8WotNLBKbsSFiQOF4VdaLrtsmmTpmTXiLkMvwVrNSzzdtJHUKogkOwRK8Knn/uDYTA0Snp33TWvBZLDNVsGjPiDqgwXqlKDm2a+AbdLIzIQAh/DSxJSJQYRt5uuZsoVwwd5dxDlKZUuufYIk+MyvePHo5OXWMW+y1oO2nlxeQ545LkI1qznpcWFrRbW+tKBDmWQye9PA3POEHgqHcil92h+eWcCK/Mm5LXqbppcPEUBKxLyYGym7/VFQjT9LKU8nYq75YQ4L1pzMLHiiIhjdxQ0K7jpEDuOjgpoG+a2qCWAKle79lI3nBqyPvKmlcakY8U3hPnU5sdqskedD3dR/rQGNWaw5X9ugHtaYD3EjsregsT426unfnPp+37el/oMMiEvwz/LaxQTqalEnC84tBCdw4Z71wIoQxN/dvqrlIfMXFZzYd91+kqJn5ryPOJicfq+acf/DSFc2UF+3sh6c7Sp72L58KEoDHYxpQnTdRi7/e4i+GM3p2UiLCEemjo/PyuAD9HIZvnW+Hb+ce6rYfpqsyJYT3Pm0qJvirwo+V+6Nr3dTCzMRpp1klSBj16LDYl29YF2PsQBwVansSInEFSbzOs77eqYE2RVbwtbM9freesUfPF95xHebLMSXkVnmQqTQSsIx2z8Be/WWJy4uAK9Pw+bP+jyjJRlY6fXvvzUki7d/7O0sn8vjz+jlFz/oe0gu7uJU2mEsOP/l8LTqlNkE1HMrMrk6akiA+RHi/sgMYKo9V6pnwW+VTGzWE0i/zNJJPt3YOcYanRZWtUVG1bSFcuQsdZeHebWcuI77ekXLpXr92ayA3J/0/TVBsllub1drJzL8t9wpSjkb6Jk3PnYcjI1Jlgupb7b2i8/tz/e5Rqccvs4Jy1HJnjL0bFq2OXWnhO2tWe93+SlnamWaGDJPOilvauvBMQ7Zk16zQxtJ+I4xbSOSaPfFOD/nTWOarIWZVyklupdXs7PEH2xchiNqGZncesKaCWZ0pbR0bDrQu0LTrNArwxwOPcyYfpPdRGi6TpmVNbX6+ojl2DHj2+9qPkr9qUdeuiL744VpqPRnFsigXjdXZ1RH3WI10T2+N7GnxsEodKIEf5SVaeot6m3LpbAxijDRG3bej3G65mbbTQ2ZVeN7Fvykz/QZHCJUGc4tCXNDqIHPE5XP0ywpFvGkzdPv9M7cDv7FQpEZ27+ue1WKsQcRzuTuo/hUOVSS8szPhaFZxfzYm/wqAzthJP98To94lwJ68LrU5A0LawMHxLHiwxZVRMbojWLdOZWbeRpo/0UX346JkDcTUrkCo0MFhwxgB+oH0Qk7gAjDwhNo9u3kspFTFNjcbYIfr34zt+JeF6yUM5JM8m8CiT/CF3rqIb2onf9e+O0YfeabHCnkEjEqwE83C5YjFKUTFE9T8oFIBdWgIV0oX9OUeBC0J0M/DQBLjKQfDpQSC+q3rA0BPLOqJ7qEfjRlTDBXVdkjQbbP9Cvr7DPB9lmtOOrAWnXQOHcPwHDAZxu0oz5tVnQW8p3QU/uRHUTXCncZGni361ZGeWIyqhMg3w2LWBJge46INF1XKL8ql0BpOiiIKk79yxKcn170vFe6UBaBylIsCatocQOYRnd0jRKj9iqKnXyCV9IGOSmGuuG6kig9Mn7RklvewDs8zrziXjszrqDIg4TPuvEs6+qMYUyn937uPg5c0gsfhs9jnKOgMCJqJvt58TqxteU0RZzGiknDnrRhoPMHz3iphq5CLF6ie1epKKNX20qO212qQMgpZ/WpvZe5qxzaCwmu3HaFCnjnBr+HzGcD0utFV3uBKOAW0h40gL2bKdK039oWxNe0ZnIiV3KUZ8NbLL0BQ3BcJHGGJuccms5USeoKwSfxAOvnTezVJiD0zF2d5cQwTTgMwqY/jCytqL4RrbgRpNDeZWspb6CylkW/yPC5qMx1+ZtwApCyd1UzOmhq3BXzWoNyWquTW9UP7UQ1U3N42xNoetpG95t0OrxjKSFQqIauVqzS4O/HWaBPYdOgO9WZTodT2pHzMd/2adSoYh/0jjPAdBkT02x5Nbcz0+qy3wZ4Yam0zKEtn0xk4vNBADSOgQCo2cZS7qXzt2zm1G3Uc/OZUzi5AV3SFuxDhheHC380sN+YkATrpZwg+pU+jKv4kwXy2MqoB0fdNWJ18yUdPeYp/H1c40GBTvXRR1D/Um2j1M/ioXHAIVHkYJZvNZ1o9MrruorXNUZQ/cBRn45/3ns3kE4QKL5LioP1GyLRC2kWciLNTdsPl+a8dOFaem1HuBmQVFNFqGbVPAq0vdihUffncYG3TyizLB7BNDZu32ZddFRsZJzNPzPVgxxRtfv1e9/XbIcivKh/60F7E/6zRQk2MqqvRrXdEayGJYhMeZOLcCxYhLhiaNO5hKPF/YU/EEUpE8Ym3HzQvlX+z8yDjUJM5tm8Kif2qs20GBrblnM1TcPexdMNPJinuAjiFmt0G663MvdoiToBQJOL+nwDjwUTlw8FSyHuuIbPy9omCgR8N0XP2B4G1XKMgdYpvWfxDFAMx2ObCienSUgejFZED5X75IXq0GpUF2gzVx50/pNLq//TmUaw6cmDKUHQDFSWbK69iJZsM+mYNVjo8veyHGBIUdXCHJOSWjxgVN4+zVM7zVl1KFejYk+f8Pl0bCs88k0Rknt5SCefGjsVDTBuOA99+NzNMaYDOtgJkxuEn5083aWL+f9F7tVys74hk1SqGbdkAsvmEQunDLaplaOZepAykCmGP+mVEUYVu7o4HiUB9SOKCh3qyXKJT6rpexEFp+RN5xk62KS+4Da4PrLmB29J1t4NM3rc5DhoLiM8QLXFMcUo7XhzET8rmzhhswLm4sio2B+wxvJaqVg24YyrjLU5+51c5nNZvDiUtsBQuPKJx7SCi73vuVGWsT+61jfX+FLc3jOb5VFVIDoT7MHezcI5APKau3s8k+6y4tQWbwhHvN2yxlHOSjNENT5LFGEV8sHtXtCrbzZs18XVvYedK0s/NpiNZ4nFco1RNrwd7tO5hJSxdYxxtEo+gJUb01EmBAD9xeL/Kjm3Ia7qKmiXbOXf1wRlw8qslxfIwctrl6IKmB9XUYRRo4+WUFFTnj7l9NL/gvyw8l5FtoOKxpRhPclUWk1SriwyFOaBQKo8kbUFMZod+QDdgvcppzDFW0EKJR8EVJsyrKKSgnX3bymNc4YLFwR5AUK3OOp/fxuRAnlMZtpUsBdv3fpUpBnwoCPc/4qR99lTRL3nGnPWe3CoZrHBj1fWe4YHRUtEOEl2uDiHDUGeKleQphLA5Ptr68Iw90ofuGx9BkkztlECMIk2lDuBni4daePAv03cm2fmzK00VZX5swvyrA7DFs2ydleERC5+sfMV/Uq3WqIvhNWVddjjhe0nhG0bpNHWz0xpB4I8lb7JvyewDXcTt2+VNZR+mwugFczzRd+DX9wCi/QzVdqQqiYFiNFpJ8Jqin05PKh8k3Vj+DvFzc5QxGx6Kodl9oJyM2gCC44jhEJ+390QqlmxiSdrY2p7csnIiEz++O3+hpcqkqZawjt1TyrqW/Scdp0Yr2umznQCLCQ1LDi59XpJGbOX+WjWYZ0+gPR57zVxUcJBg24oqjK/8vlDtXFwj3ZyDO1Mg6jZZPDZJMhcWA2x9qw22O8uQoXqCrkXW/Ejdd0LomW5lb4Ln7i8XcfaqNWaj4kwJoFs1haypMg409mRt+4VFHL+vCF4Iu5IXsPssGkFz6CaDzhDx6ysxTfwEiGzmt3cg7F75CDWCxhm7olWMdPLczs6tJe6tKk8ocpZ+VF08aMWNA8AsHHTfalf0rJnGFr7SY21Z9m3OnOFQXU3xiLAw780KDDLSzWjyNBy51JdUS9IgbbOSC/rELkt3sdviLQiJSQ2LeuIBiSXcvIcyVErR5RceT4jTZbYUApmTJVv9cu8IDY62jPhak8yh4qWoU8VPt87+tKiowrwbNA18Gc3onakAjIDkjeFge1ysUm6ZhxzBras0a/jz7t8dC1SvJJaIJ1ekfVPDKnl2Ty+mbACmfZeYNQCqO9lbWH6Jgw0G6ruQrF79rCsB/edngKkACDM0WeCfaKqKor3k8u3pJ4i8ypDbsEL7gDMaif9Uf2njkdB6z8Qz1PqZeG2OehB/jItXZqbUH8iMjDB5jDN7NGe1msIN+qlpDLn6D7HZazySXq35IbOdd/3bEAHqeX0biyoHPdaeYqiLE1DOx38GpXPlHY3v+N3ijsDAJqJx+S83MOkrOeq0isJPB0qjQZgzpmvDfJQnDVG5BuZJzQNLJcV9wlD35VX1jW6DzPhJLsKDoWpgH8xJi779Mfkdak2XJLD9qoGHlox8LRUcRv0qNPHfGZEdiYnXflAo7Ly7Jf4d2jlcsIhfU7NTI9j6ukHaJGPS3Rrc7bdP84ArOvC3QWuV1ut3ZadLZdDq9umm9fzfbF+DGsLMdlPNnN75CbNOKewO9CjkpuH5MdvWZSpV81l+KHNO51+2sLV8YMul5kK2/VxDKogB6elgkaAuJ2vUmB15XUamMXU9UVeNAN4pmc5d3BluYLWYVzI9NAQWLvfx5+jfqhyK2AHpmqvQwiSxh1pj30GifDGNmgYyy1L5S02cA20mdWwVX+sCJHNtizd2b3GuiZ+0vjdqaSYfYyegUxfE+pBf0LElXWzXcI4mGGt/3RrhUfhCROGcMOCu7jrHD9CxNJZNH+9Cv9+DbhwXi0ycVOelZCis9KYDkl0jZZ1eStKroqMzTU58cspXCYMGxPk94JjjhtcJHtt74L9bkrFVJwjK9pUD1Gr2Wg7Hysy6ua4ndizwh7pP53xM3qw6ZjNCNlenongxuCON4CcpqAn86rVqmwkK3gfOyX1GM/HUgak9OB5NdeWOfy6qKTSzCxNn0Tfb7OHdWqAag9G7j3qW3CESsdX4j7oe0awOUYbr+Q3eaTpShnS5jEV4iwN5Eql/VZ3ZiLBzmRRGdaahFIn/lowgb4fmgksX0cRca4YFwJQEhsunoQudIxgcDDCp2zsy2OBd9MRHGFjGcoBVikrd/47NLBvXF1nh1GDJZx5mKm5/pgEMsesurFJWxlJPGv4C5RyikuydI73B5oX/8unbz79dKdK5Fyngy+wQJcKLfTCc4nSSJq0CfVJ6lun0ax4bS8s/HT9XgrW8/m3M+oEvd5soqV2xnfg+40JfIHG5zd2O59fbw2cXNkbEffJ14vrgDWPj8vw+j/jdqqYYpd/inF2mipG2MNUw74Rc/a5eMm2wlj2vTCBfeqZigkl2prJV5ovV52/YT3svnlH1PHEL16r5fFvSF6tQ7j/Kl+n4+773Lavo5I/43291YlnP/0/6r7ndNjy2q4br740vGC2hcWt0zhZAdSU7Q1GKzqzp1xY7AniyuunMHNxf02fqNmDwxBmIJYAws/L83/ffnWOqV74+OzqZCfi2FXxc2AfRi5pHGOV/E8PzSrBjYontqKMWZu8GMb82aMgQwnWowoxWiEW0Sl7OTY9oL7L62zwGxhyQtw6fLY5wlCixB3difmC7ncU+HeH2GZvjK/4VR/OXrH/XjNgme/HmaZqIqcgT+5ig6zJgfv1nBNQ94XGYHimiZXytcKU6pd82xL+3dah6bBsFJal7HhOJrjUtUwkQBm2GnDO8WdzQ7FCeGwAUz42W6RTmVfPMzCV5ObeMas53/Ae8UQ9r+BXcSL6Xev7eB6aYGBxMpUec6OKYj3t9BB+tnqtOlPKgnRbYE1FwaeG/Azx1nb3OLr3Ve2R5JH8lDKsSq+d8JQGEAeAR6KwMOWkYM7AZxZWvDEkpkl+ZFPBQ4l6xgSfQXoa7loQTcYGcDDR9aTufJrX00iCk02mUpcd7InPm0VQHR+BPrO8lblt5rlXlzj4UOcx4wDp+YPWOuurDXPQwawAqleo3nmBbFKXEarK9SqhMssrC5l5FffCju9rGFUObP9bJunKrrWF6mYNMDf78URCBsPpFSLDSWr0at8tCmtN1x63y5gWnvdQdJ4A7z1/ZC4keJ8fGfOSjiUHBG3hpiGPmCwHS2yuXe/KZA1s4AtX5bJX1CY7blYQ5HkMONGRmiQ5g7Vj5qgQbJPYIDgX1fbWZowvzfSiaV/f/2/CYEHJtrwPES77i/jBEpU72qscoIqSNWt8smB29C9GWmG9l6LVDlqvqs66qqTgSpIwpaTjEzOY7ceGLoyZ7sKzFGe8fDnWxFSx0/Ug7OK1CHj2OuLEkKHPrsLK+tMFtwGof32euHhhm+flbRSG9NPcWfYes7NpISn2Kg/p/HAds20ekxIxU5CVmzLatG0Z/SCjwRRSCiK5VWRomS9QP+b6D+MErVj5/8tr6NXVWbsHRQFwX8zoAHByuhmhLXi6zBkiwzyZ58iA6RfIyVmLnz/yIPDD8MaxbtC9qnXa3ExlfgNwGN2qYRe3wCneaOP1olRedGJHVGHCfPZaJiUf8sN4Dl3JdO4rQuu2ZlZy+tbdU2cwyyh1RbZZWdW1PSY84qikhq94lDIpnjmtTtg6eKBGVp6VwtTiWZDj0S7kuJTR0Kl/SkCFq8FONzIFlg623EeUEcQN+b5qGB83NtXievs4MIpfnNErH/4fKvgI3rsC5Q0Q2JNtZf2y6rUJv/YKgNkWbfyG4tB2Wp1RR7pHIYXNL82xIwOpoIMjGHcG2VJ+FXnUnMEIuSbmM3LN8FlOapjN1zHuN2Vawhk2lcOkfokN/Eqk+io/5gFe5sCy9GhT6t4adtVpI8uI4XBoW9neH6OdzniTH4bTJz2ll32wILwpY9a28JOtNr922AiKDsQZjTgUiNI1M1t85vFS6VcZLWWvhGoxyUPUk+ugsdjUBkCfemhf1OAxen5MKiEbOG6DX3nRQQODOo84H596KK8ZPPKsKZlZDfj2S7ZTVM4a/pLm/Q84/pRHPiWfkagWsOT37ae7XpTWSgVoLqftH8wO71RAdUd+NJaZKbn/O6qVtN627HZqAM4GEd4FKism6zFNOW1JRUcfGEgv3qKSWT3+DMVjGfueciqESRsshM+9KSKV6YA3WLZJR02qW5YEzt0ui1zF+i5LZBLFWui91dIzv7YnrNDVGGGJG98hSLNfqxpzL8yByw52Va4fm9NPP1cWQcfnvmWm/yCenbN/DoMp9+TLKqmigAPFK1TvqfC01mkagK/nw/kjxdIZ4aWcquhtysznYhuLAVB9rLygw+6RBfm2htHeARy+8ZwGy/OgQcLy3Kxs7Ghq3jDxbx1LMREUVmZXXIhyIBKoLhzsvILvYhmvJYDJMXNe1+WZt5Iot9NQSuyUhHgVsi7uoNNbnv9NvY+OY+lzh5bKn2ei0UT4+xRsCxj4yNrPEN8PYG2BcT13HKvrOJxTOmdkR79cLlU0Ut/N3BuVxuxY5cljjhLOadEe5l6LKAQFxJdY2m6k1P/MhtECWGOs8Bu5bRcCFid1WlEBzHqWzq6n4uT/W85JGEltqZTDhtnEKhRzvWiB1TbcXm3dykqTHN0l/55hbSLzJbiqmHC+errdGuQ/uDUnQE2FrPWp+Usf4I+/6hxrurFl1RUY/lS7kKMVKaaymhbPBmL2hgIAmWNYsn7CNasVOX+rN2eNvfv1VwMP0KixZsBOr4me3Ig6glx9btST6WZcCTDoEgQrkl/j9b3fpSykoo7YyL8JRT6U8EODlQTl5LU3nJn0vUm+DSRercj6+wwCVsVOrjk01UQnXvH98wykub9X7MXdwe6U2n8aNoYMpQ66hXX5WjQic0ggygexvXYGWrBun3G0v0MA1oVenG6+v0uCLejouofwdANgfOEDNnUNcLRxiWCygx7ikuWE1oZT+/iPskd+VrJFQDpvsfBPdeWZZB8gMv1dzhNlzT8WxYfqr6wmfM7bNkifahH9ozQVBlfuGKj8BGF/62RNyPTcMia2ismTkehf6TYwqSUK5ouHYiZmUslGpd2kLPyFo73yRnhhdTC3QAnCKpStucATbyR16xNE/efVkLDGKM1M/AL+RPCO3mMNqiDCTkcHGjccEVMoOZtZOX9nP64zUajzPbEt7O6Q/x05aMrF+3PT4V4ZyPLGYEX1hm58j5DxZgemsxvNOn7kScFqgh+y4OrVA7gYm2ET2J8e1vCnGWVfx/WVsZs4Z36HlluZ/lGRph0Ga7fwekf13ePI3BLBuMLnVxeNy/SSu51A9WHFcvuQl65oy+r/IQyrEZnYpuKg9OsffVCsZlUjMFDBXElwbckmE5PIVuh5GP2jT9mNSYFO2/4K3Ug9JjzbSksJyyVIKx6LIkj0U1ZJxVZJRPIEBSwVd0RgyA24gkxWmUkhS309NiNuapcdDUSQxkF3JWxDLfmlUcv7d+QJs+WECNl7acVrqlYsbgw4tOWtpB4Kc2gob7MWS5ql8k7y60hRuctevTNGY+s1jZjx2opHw8Cu1U94EoWhL6yyovRohju33GaEK1wkhG8WcFRSLa0IixeZrfNYRoxGB+lL5f4DXKuEVS6irG8umQ5YJ7rY8IrR9x+ukzkk72KwPgiyG+vFA0o5zO/qhtmbsYepesLFgtwbRQv0jhXMRqFFUWGj27+cE/osWuaqQ1kU2g5MvfuEhH25npa+KbsVmVWdh/hSwEt9jNxAuRRCb+Mi6daR6g7Kjwt1K3Y7j22KTccYrBb4uQuVTGvcTUICiF00xUgKdgVgP4URBDTcl1w2/WNSIdlMq8ZbxRBiSmJ7K5GGeWlGHnOoGzQOa1AmBV7RXJ24JS+622RsWuouSnbVk3JpsDUvGXQZgkxI0ckICZe4hqK/ChVjhrdeBwZ1xwX+ctCT3FK+peCdnIxte2hWmrO5sQ2ysRrk0mBoa8bNnfOYL2jLipRehfRNMGvr0tSHfGM/q/94rnybipa+5KRZfpLuVFzMrSfXakseoHixUwSRblJroePP1TRnNEtIedRH7FFezBRHmStk38M8TN0ChpBtnqGRJfc9LcvalNcTXql4qFLu3c9ZEPCnbIC5m4TUnFgjHNVoqvNabEz3iPX5wyjervs1ufrLpOycYjj6T695UOSxSc2hWRtCclS7n5rh5j98hzqF13jnC7ff+hFG2MwE3h7IV6vhRLNe8tw76TctuqtCiqsF0IiAz45lqDE1JEzfmXzBCxVwGlV3ZtAxlRVqJuZsjrpGy0+2aympGmlE2fC43xxHzq9QnP1mOpJvSAcpETYeg2mFkRyUmcb4Y2yjlxT32M/cJmzabbcu4KGOqAk5Gtla5uaBo5sDQkNvEmeoT4Plix22E0Cn337fhS8qGsEctciZjGr+BAN6ncaJl3fVexz+FGxmZznyleak/H73T320Ru5f5IbLZZ240vQPd1u7YvqIlK0Si/EZnbnb59XZApNzZRje0072G7Wzfs+ES73ApnTOuU0mk+Z8gmpZeI3YHjKZ+Trge8/KLTPrwYKEoxurcPVOWeYPK4M4Kr/Mk9FF28ADT3dF66rcSIP6LePs761va3r3GtmXj+lrwzRvpHf8Oryt91moH/bzCHIVbU8XzI9CVcp+xq7dyNy0qT/Rf2JaGeynzx4ap9+1mNZeppUGvDnuFt08QWAO5cAy3BjLucMd9uUuqM8WgI3dGe0u0uBZPus4xLRiGY/iaigGvzvPBkECR3MeVf7SMrR8QXNXMxTif929mrPQTWxwBfCAtyOdjxgwenKub9iTbm0lXvofITikqSqIltM5WpqR+sBNugrhs24K4XQmgWXayoI6Ug0AeHffEg/nxRCXOnz/R+yVjLgP/276B8do3K5uatQkJPXA4btjwzGzaX9R2nKIf89KvHL48n01Jwdz1r4ybf1lr4S/bZZGY9u0AW0E3Fzy7nw1+zCX4iZtecilYlXqFOX2tDhIKQkK1w1sdgk3D8EAFNa4EADjBGduOjwc3bScbAQn+mbDI8jGhx7aqNaefJZ/cbMFJuXBxPNnw3CiGwA7SBuzcyS/ZXPcgrn3VC7MP0YhyDl04DG5sXWm1jbEFxe5+eG9+mjV5uFSHM9j9N17gMA9BZoyLV5TGQzsDQkLefRcEhPG32ChRGTf96PaYu7yflRpFhVGg2Hw+i+VVZKx7w2a3HVcvBtPrWD5tDZm+I86wxl4p3LSC6mwmX2PLSdQ4NJ3bn1n/pgbyVHSTRpmB1aY30jluR4HmwzBtqhEpViPzGBmTPhKmU5gWkh4WiQ148Ir9k83v7ICavibKuSe6C9GYS1rTqu9o2eaSandXaFXnXY3etTB6sQ7L6+iW83Wmd2P5687yJrvv2QuPKDHm1rFeB1HiqCpYzTtv3Sr6DpFRk5ZkimWeiGx85M3lxZMBzdiiWhk6S71XVNNViA+oBWpmlm/1T1oQFqj92SakfO/7Fvl9iClRZi7sql1e/fRONJLXl1X3tMWLCCBc/vx0cxX86t1Wa12kOXTN0nna9fXAuufJ589K2HLFh5IvO+S9xmDSh0bc2MDgPXc7EtYdW9jTrZiXeLr33POv+ERL6jWDlUso4XgzWXaq+s1Q+VuAs51PcLn6rf3CqV+ZD5DmXBiiZPEIFW5qwmHfd4UpJqCPM0QZ7GPQ7V1BoflrmqLhY6SJ+mjU/x2RHyypqf4UEkxbmg73xetvVkf0UU9jPDVjWAEYdPvgVv91geV16iqEjeQbEUzALirFax5jVfgVJOckeWvl8v69q0j5tm37ubJJ2FEr9D01xw5xx2iuaiaUQTqQDjF4d+Gg2PSHnevvoddIAeR5RQg/L5u3e9tkq4YtjK777E+7pTHcmIOw6u+XAGzKvvvZLQ8OLHjtHZ2lubA9BGbTYXqrdlh4spz1nMXzMTLQ+L4C5yCn/CQBNMndamqVVw2aNfTvc06L9SowCxGTqyE2jNlhi4i86khE+5H3ZDOhG08u5Obp2Wo6FQFb18U1/xshX6EzXI2hF2K7n+RKPIENOCbfs6WYlPKANnMDl7fc+0VAWwa1/2DBiHnoudhPQGznuZ6M26R9mTB7szlan95DMrlEc4ylJ+jBNFplE0bUO9Ijnt2KMp6IegLy7CNsmvFVYZAzuP1NWIy3CEn3GapCKuxRhyv61fTIzx6DZUXJYPU+uvYnS2D9OVPfUAxCGdmlwgeG6/Ya/Fg2I9vCxRQz1AXtMLI7/1oL3ex8okcequ4IHUUO5rj2kXl6p5sXmZEJSYrdkY96AdoAxepVOpYrlf/3gVpyZKDtkpAXrcRMO8AtROsOw4cHBByd2RuppA2+edAlCmS9Gsue1SXmoXeZ8+Js9HkFGxbFRPawc7Ecp9/ES+rTtx1vrRw4ny9MWuX4TStmPCVwrO1rZqfLDxOMeEOeJzuq6otpvt5VnIXuPaPLtjITQn/pGldAgfGPvuiZsLinuoaRqpFBVBt+ATh73XKYzhLevcpOt07DjAfwv6nqM8u+5/TrkGr3ug+oLHDcbJrsnxdL5kpB4hMXQU4uXu7K8bbcFVqUDtBFapS/4GrzU8Os897Lwjy1j2nnPSYHU9hEpbtGgb35J70FFxbECQRZbqYknWMrg/7nB95Lw01mpP+fkJbZjOdoph1UXWg0Y8jnypzevu7xhEb6ats6qQVwP1XmmLvKKRhi5hMVfxKZ6fdcIB2hf6wlex0o6Fl8RohEoZEjX5/dNWRhInrLNe2KknwfVKiy3volSOUVC/dcs9MnDmfPlgkaz+bAud1UaVmEwJRV8nJnsHZGbrAolRxakjfETHhqtAZof9++ZWIajbm7VRHSiAY3nmQxlVxJPMnRn8weIo47O3RKFn81O+pkRyIRcIbMayk1ft1WkVx6nPxqUZfyaLKPCR7RxYnxtvd6eiQYFk5N2pk3A9BQWxxWAhoVkb4SP0iQ+W+kTk7lcTFcIuf5DkJS9ypzG6dNexJO+h+hpRz/3mRhw3O0fv2VLHOirXsCYL5pta/ZYMljgECmBaOs8SZgxP/54y2SzMsVs8qD9pmC46pGLGJtE0uw05RJOX3Fb1vkITukNF4Q5TRkSPhvN3dkdI5Blpvu9HFJjlJpqY7zIrMlZx4Q2PDiwyDaVxueDs0kKNEI4ZPRNiXImhrRrTsk1e5V+ug8a5BH+IyBTG3QvHngpdtLAS6xVevlG9z9ShHWttPlPa/1HBES6ATozByhbi6JT9buQt7PQDZqjl71UVkAI9bY/kbTv2+TaqaaA3brRu3u5xa+2He+yh/n2nIyhbMJ9KmG5rmPRD5uWRlQIj/8LwNMV+m3p5uPoTXnrfzDcOiFRZ5+aEsmnZ4bnA1XAL2I7kDYGBtxNQNjgGK53ODgO60ZFftXWn71G4WRmN2KOZ5JI0q6R9RrmRz+aUXHNuENmwTL+/eKuEElGUfqSduex0t8RsDC88e0cN1zCrLtQwi9GX+19NFZ+YrMbTXP3ynnI3yZ9vRHJKUx4FtxTb5yapmGybqfU+izT0KKXzWrNTi2PShrAdMVn1+e74P2cVsAFZiP/+0PV7gLzAvBTQt3vml7x3BR0qznr1gVdnwhDkTw48wzSQDVbKIf3RInQvUQwKkecviepFHCs2vr3Ms/bviiW/HWjOkiKrhwKtYV2Zxs5hR24vUBHrB/YKHf7VTSdc9IQk7Pi0YTQlmSsRhLIsM41Bytc1V2c91Yjo794pivrH79AKiZYg+vT4Rg+biPHk2TOZKVF/fw+kTVxlSCA54Xmp63XGN7yHWdp9Piwmn8HVW8nP2PiAIjtvtHuv8Wf0u5pr6m38T8zf+35swVO1F9VaGVvvUpHj1xDvLY1oFtg03jADiY6QByEcc30MbycMJ0Hn5E1+w8e+mphFpZHowx+UX6wl8U0loMsgHHbKVoghksx28LP/QPefeEevBnHSERTGZoYJjvwaDP6UBC6uKPDZMehqszs0ehuEFzD0T6Q01OwP3X7pTUE2o0ufGL8Pf4ImhpaDnGZ8bAOy0mu60dxMbXoQyAB7YrKTioWF9xmQEdr8vxCe4SE1Viigs99PFfatiuBJenPkcLQwj62yDbzgWSw6ZjRt4/OmBHnOpa/44yfT4np+32NyUTW/eTgAPRlWX8jK0Tk4sasGDSi8joWzHb/zmgw8+SB6afxiV832QiM7PaKXFJyE/oH1x2UQY8QGdIDuZvuicbFvsBNPZ7l50xl1eSDxqlBailGF2PDvA5pR2csszVhHA6HoJdjJf6V977e3tih2oOH3xWE8PbqXp8kW/Xf6SY4yYH7bQ6PCI2nxlqHq9D74Xu038jo/4bZWdmfHuKPH5bGpatC1+tdFNM2rMhi13s2IWH/UWOwjAC4Bt1TfTUG7glx7xC0OxHkSBP9th19igfe8sS0+cUjUkElBmXdB82oz3Q1gZiToGAYOX3qrFOL7FPXJhHCsUiJ+ais/DR327xGGVUzdk96pwy/LLp76QcNjVEz3myYHeI2uotBLVczmsIj+EPnjp+53Mktd7p8i9farxevpxBhZ/zV9PefHN4z4cnwIMwefNwV1WqAohvWkTECt9Fg0r5ZaC200lW4amc5f++o7FtX2xD5vuvdhTnz8NNsTEwUVPP79gW8OxHZLbOAl51aAwNjItZjF5LyThbtMIqm1K0OZDK329NLE5Xw/+jhtxT0PG4As8wsHERXvLOclQau2keS7EOkYt8YisNAaaFHQcGUGCnBwKFeTs7WGS1MKtAnQa685WMDJxLrAeD4sz2Twlz9gkHw3a8KWoVDqMN4HEA3D4TS956ob5U8Ltp5wH9yn6PhHRzNVcKr37N4dX5MZG63ATIMjY2J+1AcdggCvhptEB4Gr0n7HX+y97YPK7sZ7emmrosUwwAtbxbzAp0+dKn/cHwRKSDLQEVVqGrTJQmYmW6PQ+GsZX7AXOATHnCEBNi3l7qj6lKYnZZ8pno84hoAgjLB92UovmOEl9jPhbNUCgjeQy/Ls788hO5/UEXqvlALk7Po6MAqZqRObAgOj8la1rv0K6L8AnsU626fMBiTVv812xh2lNjnvJV1K5IhS6DgMeHQsPvJ4MndZuDC99Bpi3yHrWwXlwYpPAYGmfU7838VTAAGtwU5gMfjtq/3SjDWDOPE4gxUA+JHUMytGay2o2ulyVUxq1ZXKraqBiQQ+jGut5jAIgZa5apQN1tC29mMJo2x2pjroSASDjx7Rf2K1ixhaWw3Rtway8CDyTMiYWmIGKezWp2inM4+4dGEguQc3U7JM43oH56V9BnHoZnnJdhhoqgqHS5LIYyfzeX5cQriJN7pGD53BOPZYV6zcRKqaKgTSgO3+fimRuz/FV7agJaHc7k8zI3mIZx9GKOxS+ngNmK2Hz3hwjYkqOt0gxje8MD+R8zaJDLCh6usIkIiDXpPCDSfipURQ3kdhCzZ5RK5a6TOoTr6ZWxz36YhMBw+MePvRO338j24QmrareiOIa1bOSLR5RgiJv6OtcpzHNU7OSsH9HgAPCBL4Yn4QfH6flPHiWDnevcyDWkrnxo3qgSkmWWKlvlr2IjSe1hJehJ+N9hmjII+AaUtm16sk4UxievxXR4hXSGEkclEzUhtrzkzPbLdWtOtSnB36QoSoeENRVyANavfR4HxHZHazx2DkNMZESm2qI/Yv2VjuDFr/x4IZMwtPhFjHqEJTqEj9dd4jVeNBcDY/U+EHE+AEARY5QpzU7GHJV4SYsOZ4tghPowQTdb9VeZmAWQM7NHY43WrdJ/0eiImy5TflserWL9SuAUzf76EmfTW/59AQFiKZIdCBTOuP0SZeu4HJquPzrN8m0R7tkx5fHSI78ecDQ9DpZwHdKfj0b7Wm0QuC7vkBGGq3mRPwwJMfEt4SoJ0tWqutBSZps7iqEaEnNsao0uqnVaCLNeeOc9o+1FpW9PMxtuVqRjOm8OTN14E/qHRJcy3oQ53h+7bRAvI4GfRwUT0kTkWWo5urPv5/Qxpa/9DruRM7Q9cmQpGBsxAcaI7n5p2cbw7vem0lCgsMGmANKY5ngdXtCV+QakfYzxW+gOvKNJOkVR4u8lOyS6TpnZ1KJTAiluWDrnwY5uFqs7re+TiKKEJKBpxRjjAB9NZu5TswcGw0TaXvTZGobrQ7Uj1zb3KvpdGiLRfBr99yjjM3y53ujbztS9sEoScOEi2sA/QW76kL40bRUATkdX9y4S4TwrgBPBXrB1Jh8W4fmAsPJboLz12lzvvujrPpfJd9Te/6osq5/Ub0UfE2254/Wfzevb3k7eC2c6Ctr4ZUzU6WlZ2Hq08CVsci0gM8dKyJ63jTSRbdxfpsioAa213NpjqfAg9wVwMznn7cXTvX/Z1tCU82zCYR1VrN2vkwg2K4W9RkCjxqKuDcLtRatsKCt+6LoLNXLUria7BZFcY/dH+rQeiDCoB2at91+eFIP7Q9r1Din/ptFPxEOiUtS0/B9+Y82ZbEEa/NN+K6FSlydMX3gcNO0ehHJeKl6u4z15/tI+uMs9QqlYJRRRYoQZL5MlJcQlu42fxKXL8Df3N7uoPwZ9/uzzaUI+tA1Up/Jp42cBTvKdgwI9Eh+5EY1e55YqFTcDnQf8BLYSJfWyYELmjcUQ5pXBbm/xOYWGGfpHWlFeFut75c3CFmwhmjRtR+tSEAwExocThOYd6GAXgDIR5R9ng2u4EoBy2ENIOk2dnWJ2UIxj8U7k3vFQGqesxIOkVMkE5NXCqFE62ZKbeA547tsVYH1pPoe0VBPYrFJuC27GSvizh0ZD20jn0XEsZnzJtIkFhbYe7w+N4tiedfV5CuZkYXtNxZEq37TdRsy4FWhMBM7c5nuezh/GlDmZn0Kl862Q8qyl19VHI46z8fi++G+yVhb+McavCxKBjjUtqa8r9U0FsCBSYoqL8pjh2SaK6wCd9qrxahr+BSc5mWOGeMYZYB2Fd5q6M/LbwXQ1y/v8DQi1+BNtl1S6KFodLFsXke/ZJ6z4RQTjrjX1+/MReTr8TIZHwvAEaotyfuw6sJpeaf6CWsfGZ3XtIQ9hzNxlJ2H8Lk5YZxJ+ogOGCr9kR3YYeB0ClDCZ2kgVuWpEWZUSldqWD3Y1OMS/qQkFDn4O6skwLVpD0mt9QmycwxS4uJlhSPxjDJdXBeIxnuUdaOUNtU8WJRVDbcFxnirtungiMmY50l+SnrORyHlj5vZ1MJiPPHK83JDW9zIH9gakMj8eNQxeyhYp+nH/8CEi+WQIJn1855ltmDRgrSLiSAvv1M7YfL6TLocMS0rRCtAmk60wHk2NsKitUIYg88ZaTTW5NAQzOSwKBAc61SVXOTNJ7AmP4m4kEY0J9IXC1Y0Pwk2fAEOaiPx7omLUdYGp+bYy9J+J8zzJflPKO8GTA9BW7E3pMN0vvIApJZkryZTKKfCb1HXoYKPDND9B05EO5xanhb1Ts3Rwb8P0YMYYhPcmNnyaTGs0C6IpUGov0S9QGDvaHV/tLBl/ubrHgrmLVFIz/oWIH2rKp4uI9tDc89Iznpav8Cd4iVrUQtRErGcSSE4ix3N8n0AJuS2D88ocSQqtT0AqBD/bSL7sF1nTdNtRSH1rTT3bd++m43IBBLHi8Y2+BE0FWjZY0h3e21USMbesV+xwv7RFr9AatRHrAYVeNPZ/OBrRx1ypK69FyB25uGFn82YtMGDM682iXjMMeHM62IQakrqfLOSLRtKZZt3mgjtkeveW/TKn+FxHnyVqrlpcpqcmU8sAXOJm6jEA5yRbHdnyqF0LMo8W9V5SQ5VyF3S49q+jc5LdAEwIWoTHumhjUd1bHm/bYEfoXlp8UWvOefmg+olR6V4mY0IVg/cEnR/De3HBhZIT+opFpwkNgcPKC/6z1kjjvnvyATiXDwVI7ix92zpmWmh0oFm4UsYG3S7NQ/YX+QK4wpyaDyaqxvrsalrdsIC9LhQzVgJBzrmWIED+ziycMJWSHgd0kiOWUVWezFNBwV4VzuGH8iNSMraC1p22ZiXGfunqu7rAQU+dvWZvHmNpKwWSZvCnuiIFBS8NI+lrrU6RFY3BlDSj/YNM0LInDfSYkYvFIOyuuorMAxpyLN9y4OwnOqeP68aYKzje2TTdYhwxGndk1xdqwilIueiY1b682RAZp0AdJ3+oOo7xUAZ5W7ZvDKDguJnwJNW9/VRteKnZK91IKLjUU3r8vBGOKTplg6rmcE/hrKrwL3g2cjymmdeB5+OrPWV8R+HM09eoT1i00H+ys5Q5FIbhFqlt9+VsAtl5mdXvD7Uucar3bPUH+B6huiNPNF+SrjjBYKjpsf/qWHIsM9tbQIC6I0rSiikgF0N1GMSY47yd6ajcVLk7LmAsA4ar9tpyTnK30dEYKh3toGfH8/cconeEWfzyK0iMX1m0fco8XIU58grJLpeWkzsPI1C/CJ7I4PCjZdlEl6jSm1+9u+M7xjbDOvh/V6rVgAYElZUagfE9oCeXCsBpaerZmWl0CZTlgSEJduWLG4kFs90LdtTzgYjdewbyTqvwu0j8Gz2mwkR6b3R3v2RcFZGY7Zuof/jLjQlSi9RsiwYLmS18rBGEUPERC+eF/aqDTcNIYrbm3hL8Q/GEP83esSldBb/IPYUDxI0hvzf4CGKSCyeUBFNfHF3cea80z9040fiYIKKcDrvArUM+lPIB8lwQza99EyOyMPFIa7/HzW+yISYUA2AGbnDusFcQwhR3IhRx6Xb16NE/sVjA6PMNuczuVL4p2DbNn1V3MqswzdqvWOYuOlh5Jj2QGIUHgqkPoh4uu1/AuISHmB8djCwcaP17Hqul5oSPz57XU7LRYHp9FcfLNho9erua4dOVTTHHnmha9effHi9BYJo7jz303RdWa2JhlAZreYYTJd4CAbKXqo7ooNy577iy6/HP9ObJ0wnWzy5hxz4jWXUGgz3NXWDOOOUHZXa2X2apK0HE9bHvWmc+n6Pq+uB7sZS8zPxzwCl3fJJuiebuaAH41yN0saUsIJLSB3ZhJogQRlUQSjy/MJkBMdmKBkkZIUqgjpUrvNaOD0MWZMaakxVUZ/nmn+kX9amNlD6Pe0b88AMfIWm6f5vpWPPkcyo+xu7sttso4+KGNuXWFHzULSeP3Xk18RiWqvFR6byxrKwGtv4nVRa0vpZcOjoIGxD3Avzx5mP8qN7/VUc+6QUxNYvCWQVY/5PP2EulWq3hEEms5L67u9AmmdnQfjaq1vAKmVBAryGjuDPbRto+CjWljAPEWs+facapoUXNFLnlzk7ww0gmMwO9T6IXWp7V/IpSmSzcC9MHViGoI25rKSzpnEYAsoGJ+39dLdpfy9nJkC/kSf6yRapzUf5PZ85xVtCKt6eFyBU1ZnYdKL0gTx9W4o0ktzy2sO5EPxeOY7s7/ATLwySpfeN7mUKqjBzerSsNfzeHYnHbd+9RtF9kTNA+z3m4U20ih62QWCqvPV/TlVtfRvVCVfoBFAwn/pac1QqC2vv4uen5vt5QAMgG5p7wb7b3pklcdmUwguof9l5015kLknpLj7r/WHEkV/a5Youtkdlfin8g2OexlDYYXpzd6Fj9RJPtNuWDHCgqEPSybOUrcs63Z56hLrYqRiSB257xmZNLAMqeM8zvL5e/P22ZTFbQCpAnOB/ZoxflbxtWS4uxz5wVzQ0N+G355lWJJ6sTD5Y4Fr7aNXiQC5lrSEvN8NqJ2MY5mMrz6bdj3dFiOE4mf53QcMFGVs+7ptco0FrPtHoT01W4B511oMzlFfUOfePC515xW/7YQ9R6JEDanZ0BFfd1ILE56C9mWa78bgLzxuF7SryDHhlBY4wCPP7XcSfYuuiWb0kzRgvtfOxrK4jX1sn7W1tbj4VUNVZWLM1hb30Jd3arRbd2ZUZpdqLz1IViprkWH3SDsmNU3RWk9TH4jqq2wbA1zG9bPafis9he3SC0lzsC5HDlst7qbAfsiWmMViC51XDhUfhNNIyEMtd6zuJ6cbjjfZv2GKQTMXrUJS2gRsXD53qIVTeoLGr9f0z1HemfQGGanPi74azKORP/C4suG8WKkfqXfGzttouIxevnYXExfC/2Bp1viP2yQm4NcNOOkkc+c1PskpXIslONMKfsq3Nq+PTPvl/bKdrtwuErCYjzoXWyKv+XbUMGOOIqu7iemIIUEbLQ1nUBPXa7w14y/Ag8GG1HgkJj5lxONnBOvVas7APci/JqzGjasaAAb2Smo4hQoOHywJRAIA4NOVgSPKOPZKQptEzuV9o5XkQod0U9j5pQ0XTqF3dpD4czKNvFaRDb3H3QrbW2zd/yCfAByQ1+EQy7W5HH8WatuyI9tMudQtQTpf5LsmvQZEh8KdcF8tJklmi5KoYfT3sqS5xkktDcObNZndygHGTdJxXeBhTK6oUs0YleQzl93WKJqfpVlO9H1hF8dooM52TRcFEoCucnAXBvW00eyECByAn0CNrh6Ny1iFx/J/X1afQLQKE5T7/ifBggehgecfDSoWpUQa2DAzr4xj0Y8E4EPn7loAufntmaKD/KUzoCW/F+Uh6zE3SAyemEuSR7iIkWnZGy6RZM1ZyqfUI7paIt0bx/qPn1gF6UjiSz6SEUAEo27+583VlOAepX6XcutWhmNntReC2GqKULWFilOB95I6ak2790CSJOak2uEHmLQZzMzE7ZLpppM73IcS7j2LdMC8MNLvBrd1+sklnHxpk3Ue+jV2POQVfw4Bp4T+Me1bBHeO2Kc44X5GxuMdYsqZXVHR1CREfwfjw56dXKpvVWmQOMYVkiugg2tR5kWBJPtwnUYCTf0hWN57ImUjZyH8gOReiEp7cbHmX2lokm96XtrmMM8dyioZK7nIyDhWVsWEVEdpoqMxSLPhovxNVwA8yWUykmgQutvY1Sx25TSx2P1DyYBkgSXDae+XrjaM7Xo3ltkM/AoiPahgnkrh2Ejs4ityFOc4pYoMrTkcThNtu1CM7PNShM4cl1wkkp4BFrchjv9CScdBsINbM0HCP2aSsZV57QuLBT4ZpuQX7OsBiO/VlmlemT7eWIDX9tshorvKJnmlzGrwy1CUvWfjmnGMisBauxVAMrQN4DS/oTNbhya0x2kK4bnlGoZpywe4t6vrWBLRQ9t3CGZlnawpFelW7pEyd8yWmPjvVxcrYukZK5WTaEUE5sxwvuzG1Wk/vDV3GTFq1VdaNC/2gUZjn3ZSIebZ9lNceNqmRcwvZQEdYxum8nqWBIM812m6GVw889LzQPId7yHKFdxQseYVx6pWFIwCHrVU1uyDsOi4RJQEL3y1JdLIf//3O6wyKaJt2gy0Zxz2fWjaqFSaZkf7uNeXgI7yp/bNTRXW0SzJcPXU6qmOTJdisAux1rXYYm+YSJetpYUw1ZaBGU9JCDlSSl9QVG0N6KxMWqS2qxfVk+m5samZYzNrwWw6ysQLwA32TfbYN0Z6NUkT2d900H5iK9JGgZQfN2sz1PbgnN1zlNbuDrHFT5lMVznjoQYmV5kpec211XYOiFW27gmavowTRMP2k2z/rim2cceeldBpz3hkj2Cuqa9UGlNa+v4qaMvesjrAbMBtghfp28/OUZu6Bz7bCchHa54ICIHdX4CZeUUMLzZJBnpdZFRVmMlxVcDEZIV8Hq/hHqZfQ4rptZDnIJou3GvoR9fZSed2UanylYlNzk8Ho8ozcx07gBGvyx11atClRf9XM2st/9CfqrD4XqZYvW3Vkk5iikfG0ZeizdG8vGn1c0Kgh/ejGiY6eshJG/a3gLGVLgeceF/LRipy71mzxS2SMZM3+6JWSl+3gFsyN4Wrlf1M/MOOLYNSlOdZHh6T41/jTozvTxKTYA7Kuov/xvy0djL8mYFa4Ia2olN/+taQ1wUK52jvFv4fi5rACIx/Eyd4p/pfOT/EC/IbBnuJ35gwVpnLsGK17zda19JtW+gT+OS8M6Bri+Yt58Xte3OZSJ0GuhsleO0eVE82SKR7dK7mjLMZ/hAk8nC9uVnML4ayp5dRDeQEccdkbYlzwnvp/McufVcVY5Wu/wD1LpWhSm4KnssY0aLLzvWEWfj15S9cnFG+q4EB6gTGHqosin88dU1yLy+PNVU2wlIBScD55d+rlnhTcCLnuwf9Iv3UuXpB03CfULM6ch/jph+uGgKxdICbDZ2rnrc2l1P6LHcaeOCWHuOK3oq4WWz+plxtaXXjrjNFZDXkYpY7SFQ5F25NRj0q7a1KdpRxbOXABsLK9lw7iQM8w5Zb1JOKYLbcg7nM6j7YVU3Mg6R6mFzZ8cbEkEoNUnUrtludE9WobHphdzFy8JXAxXfr+duTthCKxz4X4mfIDpgpILaJ1LTrXUTeWpKBxoZXD3pG7c+4yZEVZNMyZss1zEuTZBVgYKtfGmOVYaovpW3/RthLbG3DUZaIjVCXc50BAYQ9CiP+t7GGLZfDvyjSKsJMAxjdCSC9F7OmdPvOnyYJ8rOaj+sJxGVSjeKZINjvdGeUL83pU0l482+2nlpR2ex+GpD/D3M6bBG/NQxBuaflKCnnmUByhUNGw1KCDli88U78oEu5QEv3mgZhHJb+SFjWOoiIBLOZ1Yd+yFcy3RdVCb9EfhQxVuxt7MzOl6MHBsNY6xye79PNtZJUGNL1Fvf2QXnGM2hJRI3BqVVD3PY17U0R8cJ0xFJJBBHYfyzB2ua6KTEQtadr/amwQdGTU9TlZlQmv1VnKCt3D9RnWutPaIzZKRwvZDvixNNJog79KJh9NmUipmxUEz2o85byiEJ4UskYStLeWL5aXQzBtOey7+jgKX01FGPe0ZgYTQznn82OQdSzbDQZPNfYh1Ce3gr+PSgz9fJo+RY5kyhTGfgNBUFb0+JApTr6dKd21hUyg6MHZTdRZDKJt8uDcb0EPRHUznNswPN2LH+yt7eB4U1DCQ10WMYa/RpLntTGee6LKqfxI3QUxe50o9qXY20Grk7lae0T/asB9qBiozvV+qr5B4Nok55IdGI9uSq7mXYCRgGfM47Tpf5mIx0HJx9fkkRAvBiIfb/p2ZbxWU46d4/Q5oCSOPzGjvDkqak8pt4zhF88a0WztKPWv9hnqye8sqq2dZOL/2ORPuhTh0iwyzdFKcMAUSSSyEhuJfQsOevqMuAcqxS1x+pSjijy4yr0wV9Ts34JGqt3mTSbtsd2G0Cmv0G6FJ8PiG58aWEnZ5WCKHXFO3sRqYP4936/FgFDMjRUujqDVHt0dxA2uPBPhrdB9bDELl+vdJ3DKqRNQ8H74UANp5FISZbU2/rVHz53HQCsQ6SPMlkyBSL5aMgdC5OXv2V/+4dAhkvGT8nXf//JgskF3/EH2z/o7v+exn9qabvuhOd7s0nEXzZLHdO75TFB21aTwsjrDK5fRoPbsiNu6JIzv1eemx+AShHEIaavintpKpI6Mply3b1sCQDdeG5PmDoKYid4hUsmucdCvgjOtnp7vUQgigiqAfM2aotRKs0+aMg7jDNKIxQHpOF/rbf0PQ6N3ot8K/YVIRWIwvJ6QZI+2K0mLZbcyWw+7DGKJE/BAOX6Ckr7ovXNZkHA4uotGkhAA2CIo2tMgrM6PD22v7UxaLoJb/CaXB/CRho8uL0BzJUO1/PcEG/BnUmypFmPs9itcZhMp9b0AadGNDQL0p9CLxZZ8REvD0AmymAQ9BqAZB+9srWaCimxb3MF+Gn+hTyaBjZTnUJ6yP2gCdU3rYoQ+6UXmnm1lmF1QZLlISQKur7VREW+VL8/LsWjKbxNmuHQVXNbT2CKLbicGkLDj4JVxpAoInv+YKZt4jtlG8VKi/t1i9Ie9xV5xTlnDcdl9nR75lUmGl83Xs0iNQF5Ns9RMsIuI5MabdzuKHz1ah0ZhmEvWFjVkCTTXyVsrz4uBXeFy7W9u2p6G1dZKTp9YHRq9gludlaVsZBwyCXPlk9LqjybePO82oOIApblSSR9XNIcbYs7L8MGWlzWs5qIfR8F5oRY/vjRLM6Wu5YxleNmaah2pSxWNjobsfvRTl7vaWSW27ZgSXAj+f78KLEfDYo5t/wkDFIPydIw56ygwTtsQ47wUkVJwNXLK/7qAfO163VBwJbAt2evt1LuFIspBUZWO9msrWuHgKhoFTz9o1cU5zsJos9Weong0xK7LhRxRe2skS77fMcOonPG0tqMu0A2niv5OXrHmN6fZP7n9yYUdvbcHjqbnu6Xr0AO9aU/ouxcp8QWW2Cp7WlIYzNKldNJLOk8D3fG6SoW0cpkhbv4Wej2a1/G8mWinMXWlz5ycMazIGU1HUxH3rjS52BDHWkd/enLKjsnRzmtWa9lpgRMd/h/s1Ixr7ut8zpFMrD1usfHeSOfdU++sXyMlRVhoOPo8bMRnDSWrX+oaYRnAgrAxdd4ZQay2/JYpFBawE4r9uu8fFhdpO6HQNSvfD8r3q7k3KjrFS4Xj5beTz9Ts1UvUShu9G1fNp2qxplhWexezmzRPeJlZZ89cRPZQcRPoK1M7sKTkIJj1x6aXDheM0nBU8toFIa+vV2nbwtA5pfw0UNn1SWbJevRYn8dbemcn7D6ucvwGGVTJaYIHUs2NUFvs6SHqhEt/bf3qpKiPAIaa5UCXlOx8fUrZqsqWuPY6VLRa1IGMO2Byk3AwojO1s5A1ymJ6AcZtqylrItPJOZsiEFR5y1wEFP7DCeOrboSrNiJKVkQvnUUvVxaj7Jx4iZYKLeN88QAO1LZpyIYT4VXsatR54pcSdfJWd5LFAdxz/ZZGutIxHxvNoxCyUkkBBx1OQnhC2GawSMEmYVqmlR8CbbmLZJAFM1I6BeR5fFS8j4nH0BmjKZJVVny5C5v6r72BwLkWW1YpsoxJ9kgsfIjK7/hHn6lffQ5K9skjnLhl5vm15siZoZJUOn6KeU0Zgx698zduzX1tr05NR1MKGpcK8REaIq8qWeLz5Ovd7NH6EX3fh3Za7/XW+PpIto2LvRDzpXE/0w5isQ2lrcyqm7u0x055TweiHMR6Tk2IzFjSb0HUETYVoFCZXVSFJBc2oiX7SpgKTMsCI/h+GwHideLzJ7vYEpTmytgK3AcuInyPfMhzDcdyxoSt6OrI2zLGTCnmDKdo1O8jmmfJHpjIsVDicQxBXSjONR8MX2k7vykuoTtFBbu14n39whTLpQcI6ePcNmVTnMyjZtUpUORg7dF5CBj0hG7HYWFYK+HrZj6DainP2e9qWZatkslItdBEkkDZtpphwvDatcqjCZqFs4qANa6C/uPBguKXUowPqsC23HUn4JcOGI0BH9WSKdIiYKQlz5+Z0lfZDKWg9NtugiKY2smzVfOAGvCpMtrt9dnyehIRs393nNAA8FANy5ZUoROGCnTnDufHFYgiS4793mwVGRW9wIqsKRq/jU0Kt6fLeABj+ovLgRz+LsWqpsJcsVEIIJmMghlQGVGdr8KKc2OsnoS6qdT1vlOw68A9I4KrGh2Ez/sjhBAaD6kOFrJ2GKJh+NEsxCOdYUDqoFZn3AXBVZCT2/YZpUnDKbwkD5CPJ4ZOVyQR27LxQc4jCenRo1FQNewKk0oYoOeRGS4EChmDy9Sdbk2b6PYn5RgvS6keUxsMMVDJqnM0Wp1t1mxq1+QbT6BiVbCk5xE/oEfCPxIo2Ah280EbvkyBX0KLmJny/Y8V8IE71GY6y1gIg800NtPF0fjX5paaY7n/e5Ufb04sxMXKqaJPcepnNe3cgyU2/FiG9tFBgU5BLMVkHA072iWq8LpZ7z43hwVr63F12PRtaOpwlKKdXKSMMPkOW9gX+QnHwHJGn9kx39zQ7ZpJCGMmOsapoWqrNFI8N8MTIr0zgQDaK/LT4uw9aVtxerAw6oOY3RXoc9ns3GOY2zM/xRz7VLZPc19GB69YLa6selP1nzqdY7I+f0FOfFuIMTsNx//R8JS2JnRZdke4Bo7pIkt04mYy00MgRtET99OyUygdC1PKbtzgOBztX0/4PxTtRLh7LOflN7xRW1hJoiJsw/lvE/YlxJcZWIB7ffGnU7AMf/3FV7KQ0ccKX0HZtZ0LHJkZYougQn4Eqpif7SKgbHmirEJc/39qf14fD8ztBCjTBbJgHHih85QXEyJF0Q3dUMP+YPNcl09bQxm8JEns/Nz9pBvrUw4Jrf3mArOpL+pNKsRGIjSpUVyq6aBZk8nxV0mVHCGT3eIfDR9UJC7cdDS/nAj7syLgM5Kgja9RDgdq5yUtByWVG0Ax5Y3eVVu7waaFVS3ZJpWXGs+6wGUxj6VYpEiIMjf/JVBjC6y002clhjb2JsEg/lRO/TwR3eQIvUYuT7GrWmW1wGh5jhT/8c46qwtrcdPjGu0XXdFW7fwuvEKpaPal+FFLdjjQhOWldmbJrcg5oPitzfupQyhs4QNlLHsBWqexiTflmFKsHmkjrBO+hlI0wYYolX+B3oaPbsP6Y849+VB35OgFZ9DCsUaSg7PixWAGCcqWdh6k07dx4bug5Kfe+++QpW9uMh6nW2EERkrUXT16gZu2W+zh02dPA6ZDfFRECe2RTY9LmuUHf//ON9RbCiC187Igv7XglbnwPe7iYhVJ15TEzYYVQeESxiUBhi9Fc7lXTJj93K2o6eqrIRpqCfEeALqwhmWgGTJ/C1h1TZEhiuGOe7/EOCOlzSjYCQsv1gQG86eB7q0UWZuzYYW87nZ4NkOp88HxbiVzcDa1/INbB68caLo8syKU4o0OjG4e3DD4dFYiNEf7fdsvaVnR83lC6uP9YMd7ZUoL1FUUCXPzlGd0zRH3KeSqB9fwK9riHh2X0DsrH4YwPG1X7YSubA57UVbU9XSnwdh5+nvm/1v8OjivTAyyaFOvsuPTZgzIri72hpT2c+f/cxjqStRa5wiW51fyegCj87UYYjdTc5fLKLEUVFoQZzjRm55BtHSVP4i6CtCJ01JLFub0LHVXPj+ft0wMPXe0O9FkdSqakzlXY/IQulcrb+dBvWMrdP6v6o1pbQqDihGUHAB45AXqHreou/4BJNRV7n5FjzyYuN4kIDHxtaU0UdjJ0732OlJ/2W07sHtyLbp+0DDgyRDUvrvqV97kCknynrmuz0bk3KZC+cW0myKUjyH1+YYmoidPp3kHokLXJbMwgJlfU9x2l5vvGSMsIN8VKdqaab7M9GQMoYJltHHoTC2JLGeFEBGewyJLstYj12kaE9001hJDLz9i4ivb8WzLYEitbLnx8jhdOIFJ9zTbOOwoT6x1k5I+c+TpAjJoC/DRYQm+AUiMQoi1RVzB8dMKSNHn8lVJMsK61Y7K/EZdW1Mux97/V/5QsZ1Kveyu+AC+14X/7UB0p5NNUcc2Ju2dMBM6SDNbhqhqumYDvDJqUXxvnpSgzligpJ5Xmi0fuRMFzZAq00m1Au+znSEYjsLfFPrnCFT+nWUJcUAqB/voHkmKBRedefH62Kg4jpctzmXTDXrDsbd7Uo0blAxLpiS2IZYyXCG/YO0hy31W7tNUYlrhiNPNfl7qkxgVuPlHJz3r/y1G9RurAHaDiYvPOwMvyVhSrAp4MQbYHRBOZcJalx3qcrolkaSeR4Dq3FAPRooon/3UErsEJ61/axutgf6p6hx/imTwMUgBti2iy13IZfA7m3tQj3ZlEAaSQ/Uim4NMxb3KHybXJZON2Bv7bTH1mprmsg3FN9pHGAkpUyMWN/fhxi8rcBCeMQ0lnG3Jre1CaQn1WVFABYYBf9wZAufkLtb5Kevk8tvhZA6smQni4kOZFk710A7lUbBcvubLy1ELpxA1lV0gyJ4Enfg0x2IVMnbpngoR9YvwPDhjEQkh5S0KZo2gXM8l0izX8EKYqiwv7Fum8e7Tdr6qBZjY8JoOENmZ24Vn+w+eXec7FRyimFRg6rqMmvk7E2Il74ETvGMleMl3esmUOfF+9YZ2Q4Z1F1Fn02ew1cyfGMeCbk6Dwzbw22p6EuLOA/SmYTr2lGB1VEUjyqVfb9iMhIIXoTG5ZoGWF3PYmrwWS8wGzkyR1Bd2mI0Y9RUNmaOtAFmLVCbmvhBE4mHOieh5blydBqvO0PYiKGJni3my3YjEzde+Y2xjui0jVBdWuBMEqMkRKpYAsX4sgwUB9eIAvZbBzu/KuJhTQ5fHVaebcr3OE4uC4H66vFNWRy5O8mY9xI83DfqQNn7r1vE3TXjrjpIQZzoJi3jEfZ2K6BVUvzl5Tl7Ju5+gG5JJxY3hZlRjQSEdxAB7OSxSQ5UJIlPDqERtCfeYKDQQzBR+ncqZ2UuY+Ske0xLHwjr1gLoM9l0vgg0b060WV8DFMCHhjk30UMD4CgczSZwZOQHu0emA9i6l/EahQ7yoI17GOfrd/vdzS9Tx5j8UT41wG7LoJNowG7rH93shInKcu10Ps781Bdwef/KYlvjQdyD9yZP2dkNa1ZkLOt0h3bOMkdyjbAOHk7xU6n+OPz1GOaK/e/zNm+15sO1mCzPJMO8eDvAdKvd63xNKLkOrJxKdD9Yfvr5kOz5qD4+FaknornijT/93b3IiSnHO+fdzdpqKHgSzip8WDon8FCnXXuohcv60WN1icyfIwB5FvxP2ggbYvGVFdLR69CIPOz2ryfxa1nDNZ7ZYNcNzCaJAsUCMvy4hmnVK4y/zd5M0nb0ajMD8GyLvudIeTxUppS0MSX1naMRlM8SR3JvyK4TpKokcescCk1GQ6TbR9tGFcB2NPaTG0V8cyPFyOZmqi5T12KTIVH6qebHuVMa2wnJnJFJB8C6CVH4GG+OTiBXBC2mFIuXE9VpGHu7B9CUd66IJQ8h2aqcbP/3UrNf9FPjonplaJkOfScyRUKaIPBOy4FjawI5ND+2F1l2rcd73l4I03zipxrmVCoTZhu4QfSxuSVW2abWJNfJOec+a17dU9L0/sUmBmZPIn1w2azM+Y+Vu3IlCvQPFp4obFSpo0aMNcmgli5u1XeJGdLdNJkDzWotPo/zVgBQpQ4zUTsA/QYGgJcfBF2VwJs8qrFxVxp+cm1XyL5lzfLydHOriyi6fhcFwMELzgjilw34hnEZeU5Ui66+4TbE+SgYR3uRmr1M9VTDY/+h+oj3WYZC8fL6uk2Kh4/zMrVrb0hcD12tcjJ8U45nj0aAXlktx9kRxOtYyCfBCYyWLuA5mEDYZIFpR/PJaKQndDJl3CIEKv8HVu0ohhgrdH+u4Ge9c7fsL1q61vIkf9bGIOCK9mY09KFF4bS7oFvPoCkfBhFDQZSwpwEGqyGfKVHf1szhwWVxGzJqIfiqdc3Y14py70Vu5QqebpvzITW8/U9EA6zQlZSgKbW23hX1Fcb+rAVktDzN6SOTlcLESLw9L1Rf4A8kp1rX+aOeNy/NAFACa/Td0CaXc5GAMBJpBBBBKTcGLsBuBml5Ajxk5QG4taAyLcvAAoWZNmC4ygRAkf7TPbMLH9+/+Q5MVcsVUOkoSwboleTRsTDLlwO+ZjmBK792p9SGJh+jSLLy/yOX5QPheAws/XmdeHWZ39abtfuC0TCLuXYTY9aF+QHlbSasPMajpi5GrC074xn2vyj72w8GeYaAm6LNUdAOFi55jY6A/0cRWKr0GwHeZq4jzEcgPp+E8PeOp+OA1VHf/v6mtJ0C7HjEMdingP6sY4cV+znPfd48zcd/YYC+gDgWZTcMHyzU1qGismDdMCnVvAvXpTRieJy3v8YnA9bjZKtmH+nWnrjrQtuzbiCAzuKOGnaiq8wgAgxCHf0soKAlbf2FBW8X1SEMd1FaLUqypG9XoLSJKVpPyY6GqtAhJkw7y1mgCB/eMX1g7upjFs3Y2j7/YMtThEtHAduVScvWS0aAuTPaIimja+Vg3S17z0K9H8E/00sVVvzohnQYK1qlrDULtqZgnVOVm15G/0CwPhHoRsxHcym8Ouln9VpoDlAYYvSS5F/DlxyBKl+AqjtU5RgbUBM/HBpi74ZmrU1mHun60qG3X2mVVZqE6W6I5CMZmoGbr4Z/jhc+xMhajJRJfdjb1SwEPXgQ0d4wfumWZEY5OKVWN7XBAanhXn86OlsNi4T2zJd/ssJSwVyN8FYYUfZPxqARou7mGPk+1ZRcd3AC22Q5nUb73vbL8rVh8Ac0J/mo1cxLGz5wILUqifDEFnMA+ojy0rbYL3PU4sqBC2ih5M6aWfMV+sQ0ctG6uSwP+/YwrWXSsx8pow70Vco2j5AMutZTMXrmvkJGqj2rpW4lsABfjGLner8JZtuOBK7uBUAddSasYNx5C/LpeXfFMGHHlW+FcBODliIZPXZUUmb75FYrd1dTHKJjlNZTLzKdzOvfjEP3dG2zlPmD7Xfp0M/QbCiojj9nJuFRLqySr4XlmelFxt+YToEqt1OdAGGyVuBBKbGTzozfAq0rheuFVaElyw41dGzhfKyLvuPlaVHgD8KXdnoV3O5Tn7XGdb7Hvrl5ljUAKMKwGxcvR+0MPT6YizkPpB001gl7NWjyO4YfgYh5vemHQUjfZhd8GbUgQmAuNXF4xLLz8kceqXh64yT49R6/dKqXD9HhPNfDiz9jXg/oxTem8vI2h1245pz75L+DPd0HpBqTZOjqzArSTfH2ko93G3Clb4wzG27J43jap0L+OmludWkpTB6AfqRDNy8zV7XB+gtCRHaHof3IQHKwGeynSepLR/1pK4XcjxxA1lk0ZUXA1G+hdfqRbpMaLLOiSrQKh99xaKj9w46UDP2O03SI0knbRwXRWS+R5SeEfarOrJtXNJFiSlP7U0s1lxPCXN6n+Y/O+MhR/IcowgvCjXe6MHEF/es14zVmmWOSKES+im0zvRYP9nOkGjJ7mldVLI7vgwN9xgwkLapwgrnXifnA4tSG2NeXoTTi1pCUpsVBezUCGV+g3YpYsao49xUkCEXX/SteAMQMdryXpFu0lFDTs/Zck44HyOYwWT7PxMhVTgrM0rwH+yhDKo66/n2OUZ/hIA7zKoys/fpXmfj9GXcBj3IZwHT86FGCWeOr9ByfmAs2ndcL8VNzZvb6alIOU0/MqQamR/ExI9sb9CBUbAj/x+1PlaSSCglN5FB61kS6lsMB5xZdZzHLD2M3m8Xzmtyn+Lpxg9Bo+U5BrXq92BhPOwp3nG4e0xSfUb23qaLhP9fu+LGmNIl0OteL/igyFZv4W2AgTdHAWmbcAw6FcnN6l8WnjjKnevZJyJs1IdgKHGTd7hSPeXoY+dAdPvQHtxjFRtNXuqHXRkoKeurRjam1pQchpDxS2q3kQOPGHuEKM+P5+XDMktD7GBs6CS/4N8fCylTkUukXToZDWbNXvQAFgAVtccQgV71yJA2qPtQHxCU5lV/7TKn5miInYTgl55hbr6G4QbsG0YjQftnLKYugbhtAuqsj9KtIhH3oGJaMKEZncyLqbNSmMLQT3M7NQDjGq2Vfdq3+bKZ/VYFDB3eqBvIFurIHBIR3LBF39lq2cbc7Os+AgFJxnfYQ4zRlzGv0ZXBDmYae3qbTu1XEgSY1GYlTcQvm74Q5eRB00tPH3h5TaOHSzskikLayR54oW+Wi+T4Y2KbYHArjANZFJd2O6xvDUyYZbi/7+L76lz+1RgANDPUmk+d6DwWGzRhMC8CoJvZHdvXlyltmcVsYghdzGuHXGaLQH0iPCsING1uH8zJSYjEbMVdWcAL/CwIjy1ilXlTq9S4RAzpEiqBye+4PXQW1EDMHAMBoo4r5qnNy0szPQULnvXoIY1lffZBq3IVR85R0XaoWa+9AcWboRO3W0g41acFXqXdGL0SuxW+EEDjmoW7Udf2749n6A9ltxqHWYlHESm0lCWIB0hC2OKQszaiFBaTjjly5Bk7PxQlFx38b8FpfxpPjHzdKbJMh0hQPgfU2OCdvZPjXoFNLXNOlkBt3/REBJLzRE52tOb30jbWjq1tkWkOLAOKoCVzZdEiSWnUwE9Q1uqmyYRt/q5JT3Zoak2VinFQzhBy8NZe6lTh5xMyfYTL/azpUxSJHQmuUZ5QbaIZKVDKb31glOM8XlxF+702pEywRnnJUnCK+OIoCaEhrvRgllvFYFnSm4AOowwBCkQcyo0Mz4qDaIr+ySnNHBLKYlQ4qbuJnKn8tRcNoJxBaqxsosnEj/n6rPUO5i9VPOdStPGqXU9W+KxZWDrM2xXnZROcy1HnIYJEIxzYduu9hy/ndDy+g9pQmp8LWB17UoGBmUc7gIR/qpJrX4ihdefsvZU4mWIZQCdOo5g6ivcV6cXira5tcVJ17++5+CVbDJGGU6JC1D8jM691+kSteT1DtD7LjESwah267KvxSwQyQ/pfvWGd7maluszF98D0MUeZJCzrNWvv/7uqEuurwbqq1Ch5vurlcTAvc2EoDtTdBDLC2/LSvsemVyNJrR7chIPYWLzlKPqSQqDZu7w0k/J4h+QKqabwmaXA2ztZH84egamMHNO52iSZSxFo0Z5NE2rPm+EggchoxR9xpOANx1pmCDgJSWrA+H/Sg+x+j8LwJlDYjZ67ObmGMSoAhfws/cAIlQALGh9RvVGFOWmv/D4fQVamBTzalk31B4yUzOcEJ8H1GSN+YXPbgzGBVqg+cFmWfY5h5/Caz9YaFsVtVz/inW3SUWf5ovd26Pav+iOiv9cPZpZ8YQa+EJyPWNO/R0C5Ge57D6N+aQAVf11JAAjYbw66nDalXHXYgDF3sIJA6/0epMGLXA7SF+i40RdPbbaZHU1vnOx9m72T3ba1Hly91wcVtcavIJjHBCW0jHMD7rdRQEJxjcWm/5S+ducaa72kqcu53v+dwMTJ1gmpCh00+1qbvzsBooZXYTfkt47MC8sjGj0EAElakwXWOjUMpc2pQURczGX2MybQVyEU78E2pkbuN7RGbE/rd1rd+zcjim6W00tTSuo5fmowHuVMlAkZTr+Os7AE5kOtslrnXErGL04L3jlNFkxBjyqhegrLjFp+kbo+aVdqNXL9Wga3Pv4vVipts5EEfZjl1xDKzbZrnM/C2SgoIKD8D+BtHwdiEJ2+AJrX8zfypu9GXyaIl0JGN8iaRoywaQudnnbFvM385LzWj0qZ2KWKZupjM1K5JFUpA+TWpxPTfzpMt/PMiqLlGG6KZ1SOm8CGQbb4VZtU4I0SXzeV7WV0YW1YI65T+VPxPSJKpE3y0XatJIS9Ie98YZtrL2gXEz3oYKGJ7XRno7mbYCWROwJFelTbqp18/cbnarrwQ1zimbP3nYysp920gDMtez9MLMHrSqsQXXpTQb7o4qHz466r0juVlD3eEq21HO5mpmehULqRcSbJUhwp6wXEuTZHy+jErrt/rvZWLgtoYL5wfvGmL+/oHlvRkZnZYH07C9L9F3WXw3ME2V3GQLTM/FCvL4jud3V+57+WkGCqvRPTsdAo8sj0/RZ5plfcUQqMvGpqzz8QDor9Sa5Rp3V8km7wBlgAaXqQfTRez06k9A+pKP4uAk6kmT7YIF32664n8LeIJ/UhB1lK9Eb6v+It6TYIQdmYDi+nTFpYVZQTdlW3cBF71ZBrmr2oyZmrNx4l3v1ZUSyUfRxruhI3mO4F0tuWq9/o4OuMSfUR/XMjQxzq0LtQK6TCLQoSAtoXmEqRXtpjREs3GnG4KOqBKBtW8Za6e/IHCbUKvpN7tprgxKhJ9rN/gQT0ec4xfrck6zjldkDitNcBZTVdNh7EbBenHsXRum3XRWbXz3qABzTYwOxmQM2MTRDBjfqQZJfGauEj383UCc5PFbOCKC3KoWxiYOal2QE6YvfVrZ1FHt8d3KJWTBVdujXFa60saEiRKQQqJ344bAZzg366VsTb7/pJz5H1VUeJ6oqJ44gLOuxndI4U/z7idf6hQzAUCV31FknzeULkfmxwHYDg8zIR7LwO8HzJaVhUhExbjOghJ6zIbgbiV8meDXc3lKLDZAUDIYx0+uahr38VjT1/dtWKjVhuJhLOii29uoZXbk6vVunox5XxbMmgjkenliXF6WW95EwMIQ64yqaIpULbueWZRNrx7jygFx7wAVeOxwVoNK/iwjoGkfz6Euv1VQLY524JNS1KYJkX7zz/aFo4QEZUvIBkJbXioKWXmyF+7ZlJ0EivVCmFQoKoR0pkSVpnnlSiNCWoQy4qzvduG2r00CIrgRNTstYagafsPpAvk1dV1G2VgfTyOmrxt+3JqcXorLYXnmIM0Z1M9rKB/f6UigITQy099TyqWhb3J9eN+/PViMctC0QBLTNU7VSyFJrwkVQOAN+BwF42PK6qy2S9HPumEJtXtq7AiSLJK1bGO4GzMCHEOXImu3lMJPw5xXoK6MvrhhVlsmI+76lSN19SEr1vf24CsvfsNxU2CCMqAZIcoQINP2N9o4VXTdMSrOeO4AAmr++Grhpl5qUM2d0NiF663xsetJfFpGhaihNe8hBzYqxTphnXL6CJLCMd2dTdDoJc0spJFaS7RNW/EotbXJ7BJcZZn7UEWjckuOAdXuAwy50r3fFr2pYWlTnvYcrN5ARfKXzkwoupBJMuSP8yo7l6sVCJ4nEjxc0QdFTMMJjzTiLFYaBcnaiuZp68ewVxW7pjrQi5NyQ0uHKzo6eGtZATsRUE2X7hz+vc3n6UhHq01jql0ejSTQWhnzL9XkIlGNOLGE0oIUGa1jGnEYxpwvLGgCNELLsm8yOXapbr2wsSvJJ/KfypXlnNQtalbql39Nc82G/FtlMzny1rg0zUV0VzS2q3rjJTdm+SJBZRSBgNn1ZriohtXBJGHkyN5NpWt5bOPKezWROaMxS+SSPu9ja3fQy38bCSxG9gnMOilDTs/Yq+ifLvzlRkCzXi7XpGpx5C/VTDWskaw9mhyxJK8HRe4mVqnhlJZJaUhwYKcbfb6DTXPdQTwBuFXvorZpok8GWXSYMkzhzC4Sn3x6bCi8TZUGICosud1dD3FEI6IasUG2LOEC16QHXs20ofnSUZ2LV0Dh5Ih3NTfmkWJRnSjyeXjLLvtwdIZY2CgzJ+CKEH5LHbkmmUI5dbO030OrV8ZhIsWkckmmoYnNvIejzmu/XLsv9PgcsqeWGLX5D0Wxj7GVhpE3m0XNoR/1e7W5ZIhPl6cUxIp0eeX24Hd6AlSJ8MAa/6JiiBeURe4BH739hjGG2d4Ydd0hoWSVRMl/10gfmUL/u8m2bJbRpz+p6skzpf/Xc5QxzuGGBL5joNoeXUXZK+i4NxubjTtDn7m/G+WYmsHvu7B0tNBUlRdfdX/X7tXhs54dOXSP0PqqdsmrcTVNcke3ng27o0e+KILsgXm4PbhVsGD4Sph23Y7tPVKu7Ak34EOc79p3WaMSACO4OLzTqF3/BGASr7bjWoMQn40xH1gIHr50bVxFFBWi44gqIm4WjIXbgUaMfWRzQTnApA2vVyGUMVJuUcC1b9BDUuoHzR4947oDN473bJUcm5xxG1zm7uvpUGMB5Y4dAqvHuyi4drz84hI8hR9DSfVmcooduwwECiq3J8OJqgIY1sXNGO0kX/ITKmg+qRCOnS7nYak5M+60VRgfcuNSzTOb5JoDS+tsUTQbzNtEJI4BryiMeUvjsbpe14/dmT12nWL2rDfYRTcmgdVHkgp6lziWmPEVXWhFVm99ZBlOdudBgBWA3ZiZ8y8ceSiN9Cr2t0VzIqT2CB5vbXq6D6Mkf3j+0/SXO7pf2/aOyIQGaCF60wds4YqlQJ6HjHQ9abUSVxpcqioiLNdfNGlv8RThZVxoA9p0sgZqDVTCYSmHhSNzjaa3IViGw5CT1ZoUBWvy+tPIVm9RaBel0dUd9/JVAegT0rHXKLxG2I1flZVRZknlEkrIddtdlPW+T8zEISsMR7fnu6HQa3O2qhnsNgv/qAzNAR556zUuAglsR2Ukf2V/Um+VcEGdz//I5GWDKmaYR4ca0uW9QArZj73etqRnvKstN+mNSosTpZUvNj1GMaeU5knu0e3FHft5NGc57ygVkFXWIgjWfo6Btne/fPLXSSDn3dZeHrlmE8+y1zaqfl3dXv8PyHPX0oP92eq0FP2yt8PEkSSDXKQyQ+phjLgmtvL4uFBhaj1MZhPqAgvBKebNJ9XSfwZiFBgPk1WZoVV4WY3d4/FcQOmIeGu70qKI0asM7dIcJL/2u8leTEh6dXsQRZTGHXEk4/M7Cqx162wzSSC6q+VDbCKQHfOXdP0rq+/LGbM08pkLCdaEEtxJAjlink4rt2Iy0aLdOIEUh6kQ49Jk70gmZJMs4Q2ckzaHWBi7M88ch57tuUr3jc6uR1UF16BrGstC8ux+pSHKfzLrEN+6Sky9+hlvtBNg6kEgsTqOmD24GxoHK7TiLAOinXHjmqnhueheLYiN8MExXNzS4MJUU+xWAid7V5HfQmHLp2FE4vxpt/Afk6MolKA1X/BHqj/QsStdf9dM2WJac75Ts8X77O10qs6od+BBrhUzhZcgS/niObOR0OZNcrVnah2WiQWjkka8+QeIratX7brgFvo5zfGKw1gpEYveE4erhRhtG5dejyL6eKGuZbM03XK8weDvwxdjgnldbjpf8CYjojbCrcQu6HlVd3ixRpV7hK30uvas6uChX2RZSxqvLffnXbeDxhdIhDxHFbIP5xkyqvhxV0B/NDwlJ1S9ToVXrX9dDlN1IFqGpW9z2kz6cWE+OiXMS4UFnoUMBHDFx61ZQIHc0lKCrrkBDuk15D8vXKnEJodJENtpYKCt6i+WiCXAQiqoUu0YOn7/wMtfMdqC0Khur7CdE2PMcE72A52jSZg1IwhTyC/Mw0l4T8Zpenx6RAYp/+UUNKkMTehaKTnoh590tQ/JCS+NNehHDUN/FnXEPEHKNCUb99Ool9IhYn3Ul8dhpPEa3iNSzDB2ljmUaM9yqJQh5DTUtNFoovz15vplO2ymQSpHExEPtOYZcGjd8N45ld8GGmtIlBtV/u1Ovb65hB/sJMQq4JRzIirCvQF0JVuPhrZHw2p+2yN5bpNnXEsMtnEoyxzox0elhaSleeVj36c9aWSKLRocZhkXJNisR/abl2aYoxiIFkuFmp4AUCK7NXo+XK4XdFaGSaBWWuyEJqaOhvkJ9L1cyrovQcXtpm0HRfrBVKsM31NoRjxdohox/wRRCOWqSU0HBk3hamAYOtReD+lXEeG7G012P0ldcIMza11arajs+pm6QwXE8f01RevPUVviLmSApruOJzKIy1YQ2b/O4FJJeA7KRQlEVWr0R5ixt+8PO3fcAHLS1awsh3fa9x8hVr6BdxzartrNSv634IO/NDZo+tZEiHdNtvcRzdjPlJj8tTkJHWCMaStxEmar/eXGMUNnvY7KavFWoKmvUa6QGOvVe8z/fh/Ev+zroyYIqm3hx/bHshkZozigAyzs3gjfRLslpSIDyz/lxDmOpYsaqq/aciw+sIVhV6FX5hutrKV5t5KF51xq3UlZ2hSYrDtIciWnnnR1sruJOAtpfcy8k8Pcy57jTdj6IjFUYM0Kca8NU8kC07PW5klpnWtCOBA3reV5WxxDQkKbfo+GKM+eRtlYAoRUQMXSYMUZBat9R7l4Wf4UUPYumNhgldT0gmt7E0kt6Le6iCTnOY3uBQ9e9FBW9I+b1u7T48Qdm2A+bjWngFeCf4+xNpI2uysxtErg2V+53HcBFS9MmCOKT15JaDe01mcYkkP1Q5DxCYMW6yNyzBf5Lvawq2LWnpCu0yAztPT/GmONv1CLrkyPy/m/dz85a4ScTkM6eV5GP6NB3+ePdOX7MvrufdfTnt6Sr5FPd3wOBPYycVwzm5jAc2sMZ1ocCKOoCMY4B6nE1bNrEKxf7fY0eJKDlygFFkZIhFE8jWCJ2/R8xk0K7/TxZeysyB5IHmsdmHj/m1H2tP3iHb2N/AEBfsmhEvg+d5k9Ci4pK14705k5dQjj9elo6wdzFBs55rO0amB/csVe/dVSbRz9H2enNA90GHbS6OSXzgLRXVyZ4d4bw4dtUZNU6hhMvC6qOwuwmyfHTJCs9W8ZLl69wBZ6X9Ugcot0USnepFdqu94W9kLnNOHwnrOvrh/pofzkXkuv+KJsBGFi8wM5aHzuS8QoHoo7qY3n2Edv1uklSgR/4afeyOKWrT1mJGG6KIXauoDRO2YfxNdg5wpKbIiA/z0r4aw8qL2iTpgkhkzDHNWO577yTnzqskQMlg0BcaheZrlwKlnN+ssUJ2CrQfEGUoS/RMPcjW6NT5EyvFjvPbD2UHftzeS2kaWGDpWroKaFzabUssjAn8MK7rIapBdFPkOpmshcjCZlloU8jpmgB722Nx+NLkuI2lFMev8kf45E+vb2JZWY97dL2ZNRH35mLzsdq8VyvnhnHfFoJveXvphjdvCweToiEIqbG6UBccFDr4OdDZ0MwcbB3ivKXsV34FhZm+MwhwNhirZyPticClR7GWOK5dtbZMv347dIw1ScMdrsfuAKj09dyDzaBWiK2SFRkw5czP1IRqmCjuWpXDqXtyV5ZFD2q4ZdtC/7nL9xYv+EIOQDv7gBTi4mhh02u+fHOM6SKNNU7ryh955D6qakky33rwk6RrYPD5gEbbfCLo2uZu34Qxy7tSRKKU+0ug7/soTkYhCRzSOFHso+Z+EVezeCDID3ElfsGtwsNY+ELOlhR5nYrUgEq7fmCqfOue8XqSqndmO+5SZzZbBd1fzSA7/lfgYUq/+MlYPmSJyCsmkZt6rtiC3O/SmQKbkj55D2qDAGy6EMVqHJpVjozaTN5siBko17mvz0Xqbto3qEqt9+gEcxO1ThMc/tuJsD5X4yGrIq6LvWNo7bqViQfE6leMgS0wuT1XHoqLRXl3Hm+hd5R/9/c2E5xrYUk24hfuXSOoS9WYtFYW31z+owulMOygC8Vm91aHnULgWucUMxI9wedVLqRsBp3x4/3en+gGfI+iNodHCrnECVXNPwFwkONEsY3FsobhnXSOq8RY7WfGujL72kX8WKGfLR67Llda3V6VbQaq99oi9ugmllbvVW6iAHpwFxbXJBSiKZmtsDVCsTAS+C9owP02uBdWTe9twLCvs2k1LVAl/DJYYwbKU1nw4pkgDn2EgHBstt7rM1f7Wu7PuudsoGmfQn1y0+W/n1FoWl+x3BkYW4SAQHyvrmuHu7U/nad2jXeKRzcPPhWfhoL87bozGEr9hrCJjvw0zbYdi6xoy0TP9L3kCag1D9oFaUXR7Wx+EoVqBGRfo6Noz+kjNjsjIsB90uYieyYeDLX2OkXoV9lcdTmVBc8oKU4CG/Em+YY1j8MaiahlHuGAofgoLhf5I1lRpwA/3LFXN/uY12U+dlt/4Lmn1kDo4az3XNeOK4USrmdZ2jvvHQYlNJNsRZxv2l4M4QPMUczfYXy1cafuCLh1KvTawNX4Q/QVrLZRIkx0Y6h5Wesf2ii088z3DKzeHHdlh8fDrR9g64F/p+BbJD6f7CLIV8n+6qXh95eUvhKW4EowBg3LzzARv/EoCoS9x2RY3Hhwlq7x73wNF2BHlRnGUVKf2373iNIv8NhNXFjP2ty7zAD16hlvRBkZnO3B4JOqUUHrVCqLa4qssycZRpcyNVbCvCDSxB/k7qfJKlV7zI7MsQiIW95eWGwZUYGzFW4SdrmRzXo/VyQa9WJTqSLzayzw0IKxkZYvHW1M8Lm3we9VWcvGQermIpe+Fi+VvTxVO5bloutrvNHypkf0imAP6QHEVXauGKatOFaeNHWbFm3Z1e0THh/lLzoJLtMC3iy1srawjLSkqWw1CVNhBjZO+0QkyAqStqNxUk9fohUENG2DU3LEdSvPK3TjbsJCpNKU7gCktFGn8tBSxRaBXdMjTAJzAUkLb2qcZgHvKoYCmHoEb6t09GWdtrsxDQF0Q6GjZ94sOwsgOnVnhjSPdXkw5vYhSfaTpALLxpG2SMTLWcINoOdQK08OjoOhm9s6XISB7UwBT4bs7SIOz9JVI1JIZG41QFdbAkvD3JGIKEn7vMvlrtKyJWEB1w5UzZuFzPl1aG1KTraO1EfPtGLNi8qLFgeDS2WqH5CaHISPHEjeL0gLvZaU/GUPh3cJocrndJkASRZyqK2SR9yjDm1x+V5YXjKVJgsY0wUCl1ITA2wzMdX3alGaGMHdi+tx6kdzYhxIZTPPhiCxCnITXOxhZ9Bfhf7tA41u01qIywx6hwHwnO+/Ah6o8EWxC9mPENWY3jB2HHBzf39lZ1lZ2rJlJTpdCjQslUNq5+2c+EMiVVMDjBNsgK1SJv3dsI2FkqsehPslvti6PlJORWPgNWyVIgakmTUhuSlIV2+NeBS0/Y/kVknDgsfAA8eJV6mjN1mWT6Fv7aDNGU8du7d9mVabl1JOjqHn6OznySpmJNxcUDjESJa70gOY3M5/qf2I2HG+Z0Zg/Ua/cwRyRtrvGtd2Kyz1UAcJYxzAX4djYgBAK0wNzppFgKBe0JS/YdHyd+nOvZBiR2LgU3CBM0FCup88LSvv1/mdimtPP8MfctcDHrd+f1k6tOEFa0zez5nOs15lXgYM51T0BIoxmGyfvdq6KHWyXq23Uk8p5yLKVX7ZSW8fVesD8amXaDBIZNnf6Bs5DcVt0BNv7fqY9Iuc5+H64HscnJPIqrkPMqsH5CTX7HkrFNTXtQv48o8C7N0dkszmx9Y9YbPElXY+w8QS7mp+Bg7cRmbCtjOD+wye+/Mq1Ygw6sEp4atSqlXH4yHcAm74ZIEYfjzhlNidNrJpofkOXGk1l5O+hcxnInjsT+UX/M3KyngLGLZNYZvarRcXyfE0h6zWfDYYrqix+UznWqeMjndzUxROxQfprSWLWPhExr8ZP4bFvYao+9V4olaB9aOpEbnLiMHJM6EPgGU6XhR13aNGvQEbbKOUvCP3sFLE0PK3/tNp4Vkm1psiRRW4Z6m0QM+1prHLoly10nECEfXw2wryvbXmoVzRyeOSSmAGtAfRsza8RgRCfZ2FvCc8bsRJ59uYzyjh7oQLnmMcuykpLOPsWTINpf9iZRQ8i0HlPzvF3zfVkAJs+FEXlmeuWJLtbNGK4Q8NfqLcN58C/PBHWej+3Zjwp4i7pzcHT+U7FcTEW7ir/2HD4VuVWu+MZgUbERGYrRwqlO41tRgicG/yJytWVXDYOeuBsuzULaEOdRjUD174FNN6t6AhNqbycaN1IyPOcRLukHWaM8VK8XARqwKq9DSR3O44C1vZPSODuOjWzFUgvnQzvFl1MbzId8PNbXM/HG8eAmPNjePNfB/tIBfNlB7OvbbWcNCCiRUQROHGsrVi6JjQoi5o+iRR5TqhuH4Ydb0HMl8S/IBGor4rYWuyED8/dG0VKqKz5JdmuUId0LYJtY6vJFg8XGvZCnGJfFefpSSGlAXtLZt6ViTLpxcDOnAkkKTUZ8e5xBbsd//RQ0hJlfzGcULRv3yUf2NgSrNqbVxFum/f8dIVzW6LGcK171RCRzmchQWZGH6MTLwa9OsDLAAq0DlrfJtRBW5HCjcp7WyuROpAhldp4M67D5mPVQBLw0UasYUZcflJMT3I/l+nz80nty0LhehzmVgb9IwIkJGmEHRbyGj2qsyJ9m3n4qBVu7m9Jkv0VFfF+2jWqf2oTSdKVYg0TAOt1aBx0LgOQT88/tQZLawMHO5XqqDRxaINJLjXlUIFpFE5F+Vtelo8UHbkkcz9la6OUG6HFy2bsA/Of+RdGkb48U0s8RtIkMMYOPa1xfjxHN2Bpu2L/yJgKSj8IENOMcwdKykJePMqGJ8gRYrI+wmXbvOl/ivCaoKdnLx+UBxfMgayrBPKVSCmJYeWgQ1mrGJlNQM3C3wfYkNYcJSUyzpV0ZkKtvYgoGHVQ2Q9bg4nV6amjENeqfu0nyR4H3pm0y462ADctLXQ+7AUKsRlxFaujL7kA6YktfOGxtpdszdn5WuNmPnuB5IYrsiEQ2KFwsEivyCMFPqPIIEnrrZQSyYTcJowCLmsm19VEFkp62m5lZH6Tmx047FnXMuVOpEmyhwLY4756Uvo7C2tHp28Bc7AHIIglVLk1VQd9NTdAtdfrsbwNLoEFp+v7RNAO7Dl2Hms3q+9EgJdVMUtHgo2u8n3kgyF/Ty21BtRBNyGMKp8RHYXXd6M0M85XT0hZPQRjflP0h619tCFBV/81gKYGOSoHZ/0Y1PHqt0stPd5lAXzHld/Iofr5uFkzufMq60f1Bmapt0dz0qqDWPzqrYvj1ZhB1yXx4gpnqFTkyXxxaFWBvbV/bd7QkH75bES5meBhuPsExRUwKxPjF3/Yoef8l4U7skVhNi4yaAGapPi/oJ6tsvqaRuCrfa8HNJAConfIkLo6MPyOLl00MFIKELM4WTVPVO3HjOI4pwSBudorj4qMQ8nRW0fMLW9fT8fUhM2WmU/gwEsv5OKQMXWWzvAMzzM4WlmSoWlAhVjHXsXrGesq6ApiNY3ZAExcjXuBmEQ2q/qlzSUC4wg/wvCU0y6opW7X1CSoK4n5XkTgHTzuOGmVfg0SRfMnR/kioSZ6tKMUbi8M5TDUOZ9TjFIfBwD+h5Wj3WEyrPfJ5VgE8n7DW5JLwedAT3AKu46UnOqBORyGPLbCDEErvjuGaX7lNFmUscg8n9XqoyHZO4qgaXcUQ2Kw7J1d1dOq3HS+0PpKr4zGG5Ft9Q1nLQ/BSIln+GKI/3A+utfUobmgmFP3X1yyu76EHWwdXuJQmarL6aidM6YmZ4UFNwkNLtWWcWLD7FetGOe8rrI2XZ5XHts5tHu0rWccenYSUaaivNhybY9F0naFvMzkMEX8MgGfssEcGNBMgp+gVQzNaqZKdi7NMq1jzkHgheRM9vNiL7acnDig355a2X6dkx3vcUwwfnhBRlIlgESMPkkgXGxMucUU253qSrG4guky5LB2InyuCnDc/L7vdz/PBv2hNZ/8uV3H241rEKKYpkthvGbkYE89zqAPD8sb3TNHg0RsNiWxNStVQH2+UPx3WPwmj0OespuuQ/lMvHnqmZVJjFoUXsAhpfyOgKTtEIyPYHSAMelqPwM+Ry38MBC3cawRzH2wf0SnfCnxyWL/4wLazD2ykAOpftbt3wy8ARx9N9dUZN17YxU837gEBDHH/kxq0qSrcVYPeOO9TJzK2S1O5EIroSYWtAsuEGpKntziL3a+GL4JpXtYEDTALw+wUA3kB7IbIKP7z9jzV/B87PMLw5K0Ze7qGfn+qj8tCxlJum7ZFuVERoQAwGE2U5DJ4S+fqNxuOiIR1RYoosQzLpPkKAm0Wa0x26vGo29Y7+hZQTWPTzdCoeRRq63WxNXK0/2ziaVyQpR0iXZGEySb1Il42D6szl+MAkE39H7LtG1OF9YQGIaIWNF2fbAvnXuogKMZkFRIDkdHqWpvmVx0i58Wy4EEgDJ5WTrMgSS5yl6UdgRkMQuSMk0ayBU50PpsLS6e6ixj2hnOKps6rxA1oFMsOSmsd1BgETCSkqh68lXV/J2V6yyQ1uaVJOuL9GJ34+GW2yOR30L6kAgMxe6qihiF8GIJ7X7dUtyXr1lk+avLnVNX+W5LDeJZ0G6sN5PDrltkzRy9d4300sjJXM7rd2h/E8VVwC9VO0omuBeg/SaZcF6wAXGL2Saq+17+fJaOrkNm4Zp51IuuYsr+z70T/nyWq0pUZ/vc2wxPuhwcnyhhVyYrbjulSPDe8N7dZsK/qaFH7N/5kpdBU4X9aIqxLlh9+TIob8rYtqv5sorrnBUNdyDxbLnvqtM464C3RWBsOcPt6E8tgLJmLxenjX8XIWNp2zcrHXF/ja50BeS3RQhJob/obTVd/TCPqJwiymr+OMEldryG7X5Iaiin1xO8SWsK0xdVZre6PZyvvLBaIxWwXti0fKuqqftsYiCFwT9gVFAXELwQ4WXii3hIy9/2aR/VzQzeSC4RY7H0Msd5yICuI1gczn/c0tDBgf5SgHE4s6GfeEaOtJSeQ9zxR3387Zpn2UC4srujsAoJDHQUORQ9c+obo/N1dmHnM9uU+wIGMRYzMYYf91nxm3QsFK9hfNPW3XrKyFL9BdmR/ieLE/IN1QQc9ybKqGSDiLApdr97z7BCvMiuYGBs8B4/GNvB6JHpS81WNCRwMSn4Em/SoLMS67w7+Dnpqrrkm0oZ4sbcEQNHxKK5OuAA+Bmq2zhnm54CSJpKEqUCPrULvU6xGUMKBJfMQIttadZREm2y4oPuxJLg1imxo5AbqsIyoXSQVfsY23jdRB3BcpADcIbnHFv2EJNasa6i7++f0ZVf7T6jR+hY4q4tkWnXDIBLTk6ZQQGuIdyLuHNn7LH+Jo4VPGm3RlL5S9+YQY04R0+HGvvNtxwO9WmOOgK99myZkNaarMK7hxWAeb5QXylzfLyxQA4ZYYyvgD2bXus58zXsmx1nNCFuVSwP3A17DO5Bk3M3Q/VxmQcCwLb4nGgCWoH8JGlYQXsQymjmtuSNVFMZNnmXw9diweuouqkq5W6aFVErClivoAmHgzS/xWZ1Nq1hL88DF4Iwcr9obZ60uGynpMq6cwpqwEBiidaMST8jpqlHULyJl2xW3cxor6xXbn1OilfPwX0nyVtBcmnsKCtXDQHtE/vZ9AVUqQKXFllEwhiA8FE0mFYVHX8xejwIf2w+0SEko1e4j2ilSFKmtbhm5WNnbKc6hn934jBfIIk7IfaWp+RQ5eNjQiWddT410bdQbttF3KUwMg1a6993HPsOvd6/jGuhrms/mN/1AKY/Il5buh4y8zvnNhxk+H7hhipzBxsJPnfyeNtooxCa2Upsu/zwHeERIX2cgpoZC5lPBUHRfoEK6XEW0mvTi7UODMnURoCG4ezX12T9yawjePaCR3ZLw8gKc3gMIhNSTdn3fNepKFS9JJdwP/X8lvX8MI8KVVsTSdV9rid17JwIvGsfVZh1uow9qeG6cDt5qO1qqwh+T2Jn2oHVDWC260l4nSARmuk+c+DzQ/EbIDS+iHaxkA5i7lagvl7MCQtnmt6tBrsaoVbg0h02v+KkrUZsSM5CyFbHLm3huKOo2urRiAs1mePUtxUj5DbobiO7wzSbpgib7c4gTSEiUs1CjoJ5BBnPZEPQqHHwQ8KhhoVR8TtKDcd6SgJEHcuvqZVPIyQ4wbKMp7arC3w+DPplzMSCDa/8N3oY+KOk6bchXBtY9cK86sELD1Nu1b2uOxbfjyo9dgeAeAWBGhYshisFCgiuMMD010eKxYNUbMMMSnoEIVg4KAwBUdwu2CuIb0SsVdWaMDW44Eu4fvl1YvfssMehUhVWUcq5/Kfmist9QGvOoX1ou293c49Jgo7q+IG3wHr8Bp00V8fOiSLqIggSGwtiwfGDt/5OrEof54IgeeGPc2kzDWnzQ0eJPh+PpJfUXKER/Pe85vC+kSXtdMuXelwyBdMYN0L2+qsx4Oyk4iXBklnKD5VIYmh1tTY5CR1ijrbmndHJ3fRBHCDE1qLrDRPcyXTzij/6DzuklwqpZim1Ml9eM+XCkVtsrWW1T/Lh51GyJHDYkj43TH1fBnqVpYrHhI40y176RIWxOKxI5f5gnPE9sqrjuJ/Vjo+b3sojFaBp7USXX8s9KmVJZ4hFlItAtA9c6ZDdB+IOHabngie73VbSfCb1S/YEaI4nva5fR6MMEmgOYBFYGXfI8XYhlHHTAuGdxfKENTr4f4e4wTc3shg+uahCP4XDFcALPe7HBMqHA6eMEf6yZcOfIsIJOTRZOoLwCdIY5X4fTvYgtZhIB0JSLhh7yuhGBQfe3L/2OqLWOPg2OGCUGEszJ6YEdGYd27kPFmopSHKFsyqCr1wthrVFb3iII2RAPXJ1eFYBij2y6WITljiwcodw8OkIKbjJwUXBZGxJv/o//RFHmjHQLWBYyeBy2yBjvQZu3bFi6OY+rUVodruKClCNK1db8cXlDrirJKKyOl+UpYXK+FXliVTxvO9FOg7rEN/eo8rNT39t3K02aVTQqrGK1HLEpVapi9Mm5HzfaNuTpdss5tJHGZzRqJMEOozJIDqnq4sYWL842T1G5oRHn2zPZtIRA2PvcuODEgoxEYhq08yjH6YBtaQWdFpoeMizP3Eilk0bRcwJ/qLjQbFPUkZt9wSIlUrzKofthNzZup0MgJmnykIZdv0W4pKHQ466vpAbX03MvHQIUHJ77koxGpxIFrJacidbMfxVoWZvgKsbYR8PhlBaATmK2czZIJ0z3S02MDL++ljFsjcZU66DeL8yk4LfHwA9oU2Rd+TC2h48MvtDuamyHGEdo4KBHVjfbsk0GkDNe9f8kVNZlmc/tWcyhQmxV05Bet7jQfepeMbGNp/rYZ9Rk1n0KPuS/ojbjAXlsDxwXAXvICV5FH8s6HJgW69xsWVOwGwzvFWPzOq7mOVxOT9qwezSDL5iv3efZWS+ZExV3s/Haj+WZCam7rAOZ59AY5ubSo7cO25x+SpIk8/ioD6RDX7aMC7mW9oierNqA+kM4TgRHBkCfNwzEcravIieEsXbu0bmZ6Jn+GNPZ7rSY5uVxE8gWwdWkqwsBT3qtBcfU7YB/+opPe0knilVflKTrgyf9Gzd3+2fw4KQjrxKyf/l7xFrQjV5ZrVsRhQuUKU875+idwfX9XS+wP8m419ru2cl098JRnkVuXjYvq8Gr/qE+PmjVKR1PLabwkBTS7Mrn/vHSCmOkTZpxdquODbCUGhv5L3lReoCzq5NmAiqe0HeBc6sw4rFuWrAu67JZIeZyLJoKCIaWDIUjSPD+e2wa8eBsE5jZ5LY2qsZVEsOotCLmnG7RRtez0bNEzSatKD+LIy5NepJ/TKjSHe1La2qiW7ajxBfHIpdrxwjOxiXboT2N5wbKL/Tkr6HUNzSihejEmB1tpDxqJu9+bc3oaq3oXEP9q3IjZPvWJI4jEglqlw3rK9zzB8f0G9m/5f7p0/G0SrOfjZpw1YMXNGTMzZYBrl1XJCdOcqpZpXrTpJ/TpAFoquxsDuPETAocO2wEof2TMsftNSGjyHhU/DxTralZehzbN3NWh/63Sr6nZB4chnAnLoEh6eXYr5nrmocF72iWBDAXzZdv18+bxw8PqWzNLdqH/4sGUu5o7PG+M6cmtPjS/H3e15lpaHNt/XDuB7RquKdEPTJO0LH3kwCdIJbJiHqGQu3ZgfdlnWngSdvmr4X6tgaw+C8gRzFh/sPrlRcKTglHYhqOaQXDtMYr1G6zhwnjOCT83Fbkxq+7vIsCIYiWq3sYyQVegTZm+bVTJo30zFh0/jjp9gDgx5sQ4fyAhzUagZZMGTJn492NU9lTmeYZ8q4/qddTJ1Tfzr6L7J9seH4ogXAMjSU2ec3H+sxi5hNj3QPhZPrxWfZuyFuT5pDKgzdFCwiqirBfe6msyfmxClGUJPKZ4BSk9ll8WrV4lHwfDZ+d5OjTT7Fu+KJC22oN9+NJ0NslYRCSx2zcLc88VA0cAbZ5AP4VqVnxgJNBe2bHW6dxWQ8Xq3kIk0RPcwL3acIm3oZZRz+zmCkLnNs6efIlYii0n4DNV7bKV4Ix52iTPWLiTb3PXiyPVPSWXmO70c1vqHKSonQsDsjB4UoJLlhaN/Z44JWHWzzf+5AZFaNlGdmXHfRqQYGqEkN9OPNMN6ckyGjv1C7AGaRHHbiUOq5YIrrriFdnLemBoEMG1qIYXMylkbaICqEuTZcWclZqmOl+PKGetJGNhX+pDZLTlliZKoX6mTNq8mXbFJyKDMFiaIxGrwWS63y62KMZJkVlq2OqfJXn8jpH3Na4ymTNlgV3hPGDJoIK8qeMMZliy44DYYbPNFM9BWcdJv6qEpxQCRswuSlOBAJZpq4gI9iHS5opGNu2QJDmcxgeupmmCwMNPIDNoASckLas75q0zOkiQ6NhIZDaL7ZSmcnamdRijU1OYbm/Zd+WbJ4J0G5DPRh+0kt3kdyMCwWGt204QrPOYTZFwDdb1OJ9DPbCn/nwj7BDNddXBTR1/k+zRPEEuaxd12F267wp9dkkZ1l/Udplw4zXnV7mmCmxCSZvuwoZplgxdAWpsfkGbpO3/LWD+6s41sshi+Z5GYT07+RVrEMMg+90ikLxUO7wB+/I4x3l5oi8s7w5qH2ZjX3nKbQbaQ0PJWqtwfxRDHAVf904SswVuKBOL1nWDHvXxykKvWyu2zU0o+/nGCd3tNBFuudVpBda+pjXsEjZNKtnZq0aMQdihYxhCeYx3Ow8SDqqKrHaDYohGJfaeMhP7QwIPXlVnsyWJY3telR8GpJyNEca/fs/ZcdwomCb94SABUd/XMzt2AsGVAvzllKVzm6QE+uVRbac8PySO9OMGXlOvyClY7Ea0/l0oSCNKd1k2wNNAKYJdgA2GnbVibv9hust/nZ/mmcFU5rpdUDm+bykx7yMOJxiryyBfpJqOZsDujUQ+NB1UqZG8xTdDxVK8jQSo1Pxk5saZ+wUxyhy8yj1tc0iuS3hqarWVDW+9e+YFGjTgOa5n+hBQ+08FrVNquV3DhJv39C+fHxOy1DBKtR28hAKlHeOH2eGOljF6HAFrAf21gb0CYbt29S/zQjjowL0jt1yfxKJQcCW7DyMZjvMhTFC8xYl96bOoASeK+U9pRRGWGiJ45kX7IaI32NadiF14fcqABbYwoaihzg3r+s6ce8luOs1RNz/eg+5KIxdk39BBSdIv9jM6B4w9yUGyH1uO7RKsFoWx9o6oR4ohKbl0d1safd0okvSXMWJb5K2M+q80peYIgbxdBuGneWfKaLpLI0unkoaKTGtiv21MGNdgm0p0vLDo+yY1OZYawrjxwu0vmAfeVQYFkT5WXmnzOHSMD32JkMCee+h04rXthXZWOI6+9YdfYeLU9YvavEco/xyPzjJsa4WeirUe5T2j2rE97eLpauCqCpu+Ja6W4/LTGOFuiA/FIuEVqTJ4mEc8mhOuQGtO0PZAW+h/CPtbK2fILxP75tuycvY8QxO+r4H87TrMeMrvNqzG9l6LKYjxBuTUvG2oe4FRI67EFxN7yFFvByrfrNvlvR2XnU2+jBxBt+X02FbSCO213XPjbLw7di6+FGaokZ6W6XFmOcRKUd2a6RqBc5eLNtIFiNIK8eG/TueuQbd/J3OLYY5fS4xxsWzkWxL8mC0tNzbRhPInBBtXk7n25oeHjoJfNwe/rT50/lMpxiIfZicM02jCXrtPgi2g/oApsYs/zCkdpcnWgqJ87avZPS1BUMNc2oeCYViCef1V1swN/xtCZjBaXGdPhruopUh9I+H51zlqa4uGVanruwriq2CCSR7JgZCYrGltfII2b5sq88RHN13XbfopAs3Mg8PkuM5BXdZw30USps3ggEJqQleeo/olCFJ7idC8EsCAXGWSuHwhNBG4FF075jUvKaDzHMRA7u18MXTRRnbi53Oe4P5GgMWsJfXItOe8G5Mib6IvLqic8y7asCni/g6nnJXjoZ9eLOkzg73VPnN7eHyYGeo9Lreqk7p9kffa4jZACHNrqrkD4tqfDe3teaNIQ5yTpjXdbNUlmhviRxUJaiGEJ96tAQFTeJajUx3elnmfFIeyx1e9Lr94D6b9mbB68qofEmfl4vmFbYBnRyNOFwRDNdJa+i65VslCRPLB4e6ovVIQl1NLRrcqqgKmA1rdMijAf08Kt5jRA0EFMCzRCa2FQGHH+oLkvatW/SraicaA5dzNMnDNyy71EbMjB/hfu0+RuHPU7LcjnorU36gQvqWMOs+UGRdmmA5hgW1LHV7urNOg1VjG6SWNB/R31ohi5scXK5VGstHGBIZH2kc0EVrimk7JkIgpsuQnVX0dCIvBdGlzjgyloeGT4O46xj+4Ony6qnwfB5ghsY+/w7jlAEIId9jsquiZJ5YN1ccf/ssK+pUC57SPylclH8/nNDSu1de3XjzWrX3A6wZ4ULStx+x46hjgp+ZtJtOMgDtHk9Fns55sDo0Rt06+5oNUwMsKTfgoEOTq63uJlEA8F8wTopSYidEyWUypkkNhTn+FxRO1ievw6nyDYcBnr5Y3j8mZgXtPqNhJy9k7B7MQLdxKKMWCoUe7zDD/WHIKgbHsD0czPq9fq9J9q/xfQbDNQMQJt/J/9k+rO6z9Fw8kSEwps64lIm1cDdrmq6TkQb1+svsyJNPZtC2h2FwNag2+xNnebJViOcbkMk6qD7BbkMtJiP4Qbt/3aE5tuFjKX9OpNQIRVgYw7C1THR3K/PcMf6X70W9JrMz5n+qDcGo3RaHdpdPZuu6yzGloLDMqgR005wtFcbmUkIU+vRAHBucdKzecXbGuiiSxHOGUePsUAWeoh9HPJODspdWe85P7KI+V2r58/jxIA/8Q3rRkrzQODlAk9cPBbNXf6x44TKF1ouNMuoRtvP02z3ismpsBFpvS0VnuwHzeLQQ8PEngaU2gOvFdtU4YF2gWZy6TOEoY64tMIzjDbfyJ5IXTsrCC08MeXWyzwEJYX1fHNbS6Zp69QOFHvlcO/pp9fR6ymchQqIzXy/SqPiKE5WGM1kAFjOz1yXZZoSYddx0Xyzdl8tY/SUzdzkP3KI26gSCavQ/0T5LXumhneUtUueSM75i6jC20thFMASxxa0+IH5/4jYzFb8iDr2UA7g5A+O+7tDf8KHoMH9QdWLnX8nWsq0ZpE27eCg02H3d/RYdrzBKp7pDVs3kZLwR4tl1Jbk5xWVl8A/uo3OzIv1lOjMrdjmlNCXxL+YGVU4b1rBsMrUnz4NHlKRvK0zLnkk+BrIX599Md7hvUKFT7Gj6vcv+udwdGf9AAbDDWjKNNC8gNf+qultKVEF8KIhQx446XAwkqXMagdsaYGEW3VkqNFS69Tuju3U7xQKVmJbqz1CeXP2Gh08DIT1GcC95+kc7wWHy8a1C7gzvkHM8rEhFzp4FVS6E9Vh/CiKglXi4ok9carvfBpyxRuYU9Pl9jrXReXY8ph2zySa/7V8ioLI46peon5bSIY0Nxu4IXy4HVU9/Tdnj1O5B5GkKl61/UkzewYW4LkpD+aNft/NPfx671dMU6t44N4xF4AWyIkl9XrHpSHfWw37nX/XCEJq4BHipipmHRzHyp2SH/d9D9JbltkQEYBNmodWgEe5xk4/uElmi/J8lrbpIXvrAw2bzmkdtRTUElB7ZerQxxOo2FymIbyfAv+Tt1PC358+ZK6KsHgNcuaxRyuwno7kHqlonLQZ+UqYPpOKLaf8nTgKasMBLQG2oowWF4XbeefVagtFS4PJpWKPVVOnM8/JrjDTY2lCzCVlwAA6Aq24OE0FOWba+5+qS6+16s6n6FtDQ3UweR9Y08rNekpdpDDVZFXZIH4y6d/ZNl4/bc4Lb7eWXBc+Jb/8zPk/zswdVD8hLl8picUc4/qpGo2IaNSPNdIsfsB28ko3TWXLzDCLn01EPbgCqd2tjhtSNBjBTpRZJgV86BMfvBvfwjyc9eEvF9ZD0TZjPwaPvtHvl1ZcaE8m7ECy9DZ6mxcKBYXdtC0aFoUgpidYin658m6wcfuFhbQqMYIm/pVVa9spvCp0k51E4k7xZuPzLf8Kw7Iw47dYz/s7lLb3ym2Kwk3xE4rP8xDNUElfpF7qUxj3mf00kwQcolFuL0+WXiH5ZeSz8Nr5/VPG53xS8DgnXI9BZ2XwwW4N4DVy208L7SQBi+QbLMimrfu6gsyrG3+mPVXOaYsrESH4nHouDJ6wRUqj/+me2Ymeh0f8j0f8098czGuk8D+2sZVmQgHzMX7EPTIQ6q6jfhdpoEt6LCsskktxBbiYT8Tk/A4LMWFXM3cXTymFfm6gtEbRt6C9uB/DbugknKbl/75A6uB0IbIrHF9XlfTqHWl++tdGiNtRgu+eVzDfD7TAaC5vQ9h5RKiuegvb/QQChOlYZSr/lb0G3pDlP/aLf0HPT702TuWwegHTnroNUu4XemPBPn0bUghRkoXvaX/T9ShY8pFs9YuR+WvFVEQJLavrSBUdCOSMjl9/aJf7x5SHRAbKGW6DKHwbJWNtAIr5j1uSKoWi2dWls1bsmMdmvx/Vc/9qq25s8M2XEBMkPt48R5pi7gGcfLuKSFwf2ONTxGkZZyOM7HvKeZnU8xkW8kIWM99Ft3C8cs342M86Hboc5mjPLiU+aD5ayZwr13nA5R2TmTGwpxsGMOAvDLJ2HVdMlfoBf/fAjoBNwugzgW9ih6W456D35wRBD276oBew4tPiWosqJfpub33ziEZsjPnpTJFI1IP48S8x6r8RvOZnEfIIheIGr4G0oObnxt/Y3lTD7dm4euLj3QvSXUrA42dp/8abcEp7or80NxIBtxA79QfLAvRHZx5uNLyv8U1nMPsaZe/CvJHzWC0lDvsFSPjrSM3pBbSoNrX+w38JKdbvwSC7OyBJZilk+phqkWPS1dQNAZuS8HJvrZtlCdurEwQ+pI4diYJguy1x58cWygUE+Geatjka7pLuYdQyBekRkz9HdC2mHKJwXj/hCAnX1s/OwWP8e/cGspJYpt6mqE3zbIjrBQaiuD0B+jW3oinfPg2Vb6l+65pc1tKI3uDpKbUsbzTx7GmR32t8XIKtiHisJH3xdqjKhZ//MqYrozj6JE3yrcdgOmdfUYEHSEyxpU2ZTmi08Tv6RRyKlatiWjekbOzjRLklCn6KjNyVw7GCeczSj13tPXDKV/tQV2LD1D8fWUqf2cn/ddC9A46zJm16Bgkl86lQrqcaScLRJXlesxsZb1RtZGta1hyI5fea0qYlrsVf5RjZNGSgDmHvL0U0Ewz57kg5pBHPiBJNtGII9LTyW/sqfRr63MMibrqIvESuvWUy4wonlUfzQbu8lVwGi/p1a4aNswg3/rq2pE/GqtII1TVfe6YggXKr7YeWPyxx0hNCeLmPidPZ55SHhZMPR83SasbDC8EPQdTovGibNKOblH2/52RVSEdqDDDP+ovVQXCIZWepq0YU4ndOaBIccrRU+xHqOnZuv6Rh+Zfq/ZghPPxtosgDuvmy2UlrnBoePZkw+0HsuuNoIV60gBuldWTr7JtU1pLgxEmWjdCVlfzk88hVuyeVYIK8m89wEelXhF9aUCZwmbGjNDaK5ocqfV38zfEIWSUYaSHxgu4z9HCZxKQvRJX3jwMdgn2q1+P0907/sQkhF73tjR0vgpMrFp4Dt3WUwD5eJyoy6DWaIc6EzkMems4496eMy+OOTE52q3N8JW6pL7WpIAFkyBtmFEbr6mvF0qnS4jvmra0DH4p0KeA22+RTMJjb5hPecsFw/OtQn78o+Ym1HY29+bZTN52gjh6RZUInXGArqoK/3XoC2fcbfpRNyvAuPuqaqmxmLCLEC6fts1EEL/O6iZ3ARvoUQuZ4LQqHEb48IT01Mf7rEC2KutdfZcEEBRwzGDxjL5nDhfhD2s9JGn3Ic9X3VaPl3lD1cdHiamQ2SDuR7HU/s+81CwVLGKhfO4tD9OwZmXw2oNHBKtkusG/AZcU8vsBZvDyeVnzLMQvysKIVv9Pu6lK9Z3jLCIb0PkinOEyoEpVvS7Yqd3n21gCZed7ZwRF7TihI/3aFtdHqbiP4pKSv58WUDqUz1jvD3PYoeNXqHefiPRSMHWf+U/s/BfGxOrylukD+pMb3O/bx3gbsb3wsRklRJ6ixr5qhXOeiSdQwNouR5Iv1EXwZeUkZugzoeXMWkeDfeocpLxKd/zZ+Lo30R36dvPeqN+9ntTVYZ58ZXcdOpI9GeIQsS6VmLs5FlKto4oRWd8hRJf7vgXslYxqwVSlMmmwNZORN/kEDFM6AMGz+zBspl4xc2pTH2nIi8TzkYNIT6x5BV/NR8ZBwU3oDOlN2bM7lEnhi+4Hv5Gf4Rzg2OUwt4rZ9eQ2C2HE5c8kWuOw3+iaHkFlJurha0VXrgRQ/6kjlZnk+F4fUvKwXUcuCEpmb5qTcbMEgUN1qJeEkTQ2ihD+4Tj30A/rwAlWTqBbytE+gFGM9nIe6C9M97A/sbl9h1QJg05FtdWBFw785AhL1BY5hMqQYGqkbroFO9QXGCsab8pemhRf3jbxc2lIvlEpsel8jUIvCMXqRqpNq11eTTmqkgRuTa0o/u6AlLiMggKxvZ79PPFnogyzQQsLuzbA13a5QxJekuBrpTrciuNauiH3FbXzGMmpUklyShAWiIqYWbAx7Xj6t2SywrEkYtiXFUrXFqXhoKKiGx04W5NtEw0tGYZvZ2niW63wzta+AV2F9+1iDnsbw1GzmHb9Wl+maMo+BegrtSiBe/0ShkGx3dxbfwrFS3nm9cIzY68hWpyy847rpU4/GrxZZLrLHZqGbNjjeMfWtTKLloFPPGUCNyu6bvvhrr0ner+W6mDllIogK6GqTHU5u7pUkjmoTgNPi7iXLPJtnUz+L1Q6XN1QSJp5m12CUGn2VV1LfZDGofDJvQ2VAcgtUjlP7sIle2y1SaZqcZuDDgTiX31LompChy617nLLlQRTZ1bCijJLcqcM/mOMeI5T8W9mhNKGG7bcjkCe3bthGrRPG5UUekqMf/3a67sErmPYVaOCOtvjM5lbRwAD2z8nlibPp5eVK2420QOodx1BP9GxGL5orbQVHhZ2Jx9tCGKay+XfFX75H0o7NwfS5VbYPnFWRkVQGQ+FPnWzff00cVFF5M10rtKGYaxy6Qt+wR/OxDO+0udhXYj8dZ34v051RLsiaAVd+8Ugjy1Ywp+9NSKpLrpXw7QusSAr4StZJDCNSoQeJaDSNaGWFooryNR925YLN5UKWnIUwNDqR/p7AIqpUHQMH50IUl+jxB1UY67dh3ExuvcSnfcCdy3UCgkk2R3rCOn/KPD/fLi7+tqCmH9Nr3//jro//yzf8/JNW/9L9dHArpQSJuGeNw7gYjsgueks8al+ExVdbzFcXkICU/cBQxFJhMr1E39gI6GV3RiuuBNfR0S6PEr7RAykMXjRZCiT60hF5csKhhhTDxUnkFEbGsE74M0KDnqafymZesIgKIb5fKvXxiHP60i9K6jvi6AfSEXqShPxEyJ0NPjN7/PSEB7okO2GHK5kKMK/dLIaWS+0g41YiwJylcnGai8ZnnzoZJVzYSlyHl6GJBwZbtKYXSrmus+WaEMQbxkI0h43RLMSjhJNZnJhog7zgU/eKRHtM07VoX3K5IdwOq+FeyB72gZtN/eg8XHUhqRx5KRjW8ElGM5DG064xdjMVCR8hda4ZH3D33xLDH5bt0EvQXEus76+Fn+uco6L6BY0oxNjzzPh29oa+eLkFObruE+v43ok2JzeM2j2QTD4GYHb+77FiNMrYpxjhbxnJoXtYcfj4PHQhTxpJazTRByhC3q/WHEo7DuIX5F/UdrIjL5ORQcPgc+KaeCjgpTqj01NMCOl6cAyZLdTK0iEqfDY2gaPFBLnRU7QAGnvK9PH3TzEUBv920pKP9OmxCVTCddmDkXxkkjJtsiioULEXVvvTA0X6/CSpyZxiDj6mQg+uKse8SgmbrB30ReDukey17oMyevMBx+r5/GLeknSfKcITvedMxi+cHkZG6Vj/1ZfKjlFI+oxhakFikCShutrKjXQ/P5Y8WoCTdjNTahS0u3fR4qxvSZc1bdOUrZ+vtFJAEQzDuc8cGrIya0XVYCsnYD2rH5BsM8Znc/QMjGbc9Dk6EO2DgQh8Xvu42FiCmaQQZxVG5jDbiOvfzFtO62Xd458P6pggWTAxo++eto7sPmpBifdeZCc1qo7I2/mR0VC1N/+w+LcI7LaAY93IrLfWa1pZoHomuDl2C07+rmzhGu0rJctGfYcqrpCavWrhaC0Ji3wqLIpg4/bKoVEdtC4sRnORCwpTOnmr+zu3AJVP/jFtVf0OwNU/QlecNxJNE0fuFUdQDeTtt94TChtGda60zIUodFf1fkcZANnzYWJwXl/HhgjwuLfFi4Go8cMANl+1ZB2l1mjER6pm6HvuOH/mErpSKT8PUtHigq4QV55QvtPXOBFBTtz1CAvO3VYJ1ytqNi14Fys8eIVlZla4u22SI3o7mXtWdV/VQpEvNaq+IkxzEVF6uD5pua9TzQw9LYq5YVlFZvnw+ulrGVH1hJGJHfmYJaB6McD5rvb5yNqorOacljQe+3o9pisHbdRbxiHRHSfeBnVVkII+dTM8Sz1a3YqTMY3rkJBoGRoJ6ndqgHf7daY5wPIHyuJKKczpDMOY9Mtyf9/wRYt5pORNxhEbQpBxIp6Kiw+tyDMpsHL4U94HrRSSBscvOHbAeTxArGD5ahOvYqONg+9J5ruYvmdhyUs+aqqemy88S5fGdRUEgsoNjUfU4TJU35TGN4ieCpS0QK9VRqpfcOuo26kidn72f9oy6z3HqPQ9HIYHfof25c7PY+XCNJHa11gn1zICa3Q+TlMe+acTWTQlrNI1I+qqmwVoWtBIPJ70mZhAP+uF8+9JED4c6YIEmmtGloa2jQOP0VRJ+vgJllTmy3QcUa+DN1uKglMgDv3hwQIBD81MJ1NTKUMYkGUIs1zTaouIJCzR68jVFOLPR7QVqhuVNLGTZYzTQl9UdXVw+khLYsXJJObTP09DFVQyRrALtHbSllijHC6pse2hxnEgADpwT1ViSPGnO5lWGMpOK3pSpCcUyPNEaJgRlJMshd+hYw00zFY3UyNn6fV7mOs1HVJRzhgyfswORX/oagvDGyOO7NsnMFsMcGzLoKAf0UoQrxqKcNXXPEF0foUZcjOqAXxTYfO7adSC0XYkUv27MKbDpZeUIt3yESqPrQZL/F+c78bGQzs8HJdtIq1rebwRmm5QSNV3tFatRI9J7PeIrM5aVIGl8I70LkHdRS2T45I3V2Ob1kPlcHs9xi1Tdp1Bu2f4BLVC7CAV3P/fiFeHihsPiaslLgTqe+3h+1kCAclwN33UROnx9HiF/5mDWC9jHQDMm3GFW24hwwNz8KqGpSWI+njjiUGqJ+7YkquNe2aVNLgHJBtlnvfDk1klNxDmWU+BXjU5ez/UrGrWkzlK4o6Z/c+cjMnCRl3NMtzpuP6XtyyrtEpFA/a9LD9cT62LKGf3YQvg2LnX5oDOyh+Lxm0D6NhoMUGEUp1hxTZ6qor7CyShhSBV6y8FJS64d7frQfOC1tjN3UpJmYv9KbyO5atY7j8nfeR343F6I0zVFHhkojy4qCHuI3j7g4IOkL9KbH1rayy9aJpkecnL/KxCAJenHBFbQoDOITgfO127jSBo0nIg7DrQpaVW1z3EYOHP3yYXywY/bvH+OpzbaNuAgOO3w8UG+ZQ2M63/gDxro27oewXCaVRSOx7XJaJDsFLtJ57ecwNi+IyhjFNenyZ0AwnAbIqJQcQ0Acvh3vBh9Jzf9DNAnCLJN4qyEpCcRUQjX0Z2XnB1dMh86vuXyPR5ZEnfbsc566EtTK+iyMoDkc/kJgz5bGjG5y8cn5RqjP7QSnrosz01aeuRZ4Sul1yx3RYndVSpYAr2AfVb45fqdbSd/jOaE4sycxGhLea1ATSB2hR8V50yw2a7Q2EA/hxbZgsGsJk0x1dSh4eD6AVcemJ912NEoj7ipCGAsuM8YSskdqkfIwT0Y3P+YpZJ5kssAxY6oFnGEGqQSDr8KgSTSo7MFgM8ohOa9HJvBboFQ0KoNlLQIzo1SLiACuvPTvVMPRUA9rzKmsoVo+An/ukA97IdGO1Ac8izMtGumuYeu6GiU8L3HZd01886llUqACDaWvchun4H48ETRbnX0uCQE3FAVI3O6UEmtegnXAJXKpnaMGqPDFy6ViY3VRwBFbmgSbDLxRlup0SBz54El9reOyrs7E3Zbs6iBUGfSN6WBjIGyD/hhDzGKkCfBJv4YBCj6jOXnuJO8Q5B0o1BGPPWonzhsqFZKkEEctcqGApwZ9T9XLBYUl9omRX0VkUMJ+Yg3iClowcZI3omL2KjfNauzXdis/ZRLXHDwkhyC1rOfY3mV5TpxaGIizum8smEfWisyvpuHl+5+I+anBA7oiZO+nXMcejtNryPyJsWsaTaqIzzFyxnFmuZCZel5ggCMeorvJWB7VOp9crI3EO6Vzfs/NymMmHr0hFzMEJdMC+rnFBvweLjmp3bTCWOdro2V40lKiF92QqQiZPj0DvVW4SAAxImGg+9CG/VleFynI7DnHz+Yx6KCixHmumVxGiWlhe75sQw2RTsyajJrWvLvPjz54aI1Db7O3Joc9ZTav0Rs+12e5yyJuqrhp+eorh5iS+8eGc8sH8zj5J8pgxtUUNpldhxpr68SMiFDeWH1XDW/icD6IMggLRTLGQRZQkO2lV24FKBouzGtBT2V2rvV6l/90zPho39GtT/vg7cMMRWYmoUQUR6Y841FQWFcI3kJQguGnNhP0xtmm8gRHQW78WfOg2c6V827wjQoLa8qCiooIbiIieaNAwXWQ+Wq0PInG3fPxQdbLLcyvimR58fF1urN8txCZqHIEHQdaoDbSQwXP3/uzNJKCfg3x3Pwo8YpDN0vpe8UngfXG2y7gfaP5g7DSuHZRTYsRTCdmvYsXA7XH6s+tTdT4ZfRZ5BvIT2OklM1gllVrHUEubXpBTJELb0jNwoJ75W0v8EVSqIOfqCVXB6W/X0Q4zEoqeKk3nV1UUDHk+44haqWEw7Tn+SpjbFoPxFjY73y1+Q0z1ZSuIUC4IrPHp3lEDm6pfNUQ6yeyGU2mxSEs+K0w19K+8TCyD42RoYibpvOf88oBOIJddJwKBbAwJTlvlJ74jukBQi5m80qEH3ELd9q/LpAYG2ojVwU2IGvFkXcX5npBmhsk0rHrEk9J7OG5Tp18D30r8Bye/9zB1o2SlZATN8m77nqREURFyX5FFHSwWrMaZHq26Bp4n/iG4CabxQWuud69S2HBCraMsQqlacZKWV0ZgxS4rCEhPNYHNO4XT/PwQ/HHlkb/ycdWMQIrnhvSRRrHQQW0d84Wl6FqbofPwvLekOnjGFq6Sr0899hS6wYkA1f41B/je/i6u4gQk6LcB6X+MiIkH4AvA+dsXhRO4hW1VhFG7pzRhznjXS//YPkH2adlMoiEzzyMr24aP2TZrUZNMexUmKIxcuEwglu8OvVK1lSqZPNq0BeLDV5kSVevk8UTFvCd5z4qYaMtTAHp2qib1lVXlkBhWKja0F8B40YXz9ukKwPEVxAUDfi/0S7MKpl0sYnVFpbDajoiHoLA6f+6Rjy43hwznX9POwqPsEFbcIQxNiRGj980NXKvQpOOIakvVSv5UMSSvF5X3TmwNWmFAtcQvXyh+zCts2kjah31qapFIGKDhTO3Hf/4tPS57i68s0nkSBnwHN+KaM3j8yaHQKuM892dfmz5OdaZPKAQrcrXuKlD/LRUfNlrF21wDzqy/TNv/yRrKRZJzXc0KL3mDG+nuqG2UZqm+J1p+5w7kXfoTIgyAlDoTbmRWuNUoD0JKsp1z3UHkE6NCHCfH5Em+5yZM/h/q7E+p3alsjrKMSaMymqDjktONJf8Xka0CmVUV92whrRdH4NcovYd8Tw0zc/yfYBzYFgNZCCF1CtX7ZJkaQZ6kUpSRBM/G0R/CBXL0pijTS4cngjo5GTe8yfym3I/Mx6H0+KRRVKJ3xCokRvWpWCw+fOfg6ncuUUk9fRE3TvV2Q4NYEsh0cSGf2Y7IF9ayA6YruKbcF5CPCk5pgTm5x02/Iq7oFCYAdLSTpyAVHcyDfPyjwjI4z+f/oPiF9CpMfLqb+1fcY1NcKQ8I3YPQ+IzAtmrJTnAzAgQ+4VP/SfbXuV30RVTVFEuOXxy9uI//tFW7j+aehzhDmYHEiWDwcBUn0IT4Iuo6auWdc+n5GOmO9VBoYZvtmfc8ZXX+5srjtfgGJQ99qK61aGOUdPZbav1u5NC65+QgOUovTEN3H/cHXoYTVGQgj5dGNXMoXdhFZm5aeZ9lmbyB8Dr1gsfNokyolacUrVCNXvBy1OCtp5UjgU1k01aV54i94w25mNEngWIXXDN+ApvkJwvIbXwg+B+vAgZlANEHJYrolROPJOBUfy0NnfiO03XA/+cIGYXroqH68J3RvX00hSRBYHa1ojq+YNLXt9wXeNNBd65xLDkh8SX2KUvoLboUyLjssvEXXZUGVgJ5jkQIqKSOTgwbOYAtDg5n7x4cz82mhCrHCWkdEs73pfCFYFuZIsVx0GUlcZfQSd4DRvT8OsBzUu8IJ5H+tJcCMwXQbm5Dhv8HQMW3as7aWjwkS230ZBtZOJF7HryrgWr2Laawikhsp74EMZ7sX2yusAlGYzie0GWVrKuNouSA5P31Cdh+W1o4g0H4qPt2o1JMCHB6EYRS5SjfsMAXrtWDKOQ/fN74jVbSSxuD49x+ShkMRNSNT3H2LluGSwHgOvTmntJ76rSast+vubJhBYrjiYRYOSdYIgBENAFKz+ChxFcAAht0/kWsJ/0k1hsymyqxWjgZ38gw/YT96ar66qnL+I9r02hFrqHkR7XHfqTKDZTKiPL09rjPBC6qFxa9aj/YC3SJgzX1TXuiIe6j9QaF50UlRwUX5SNWPC9UMTRMrr/7QwpVZ5vizlJpxNlBMOpFj+chWgsmDBF21gzxTS+OHE3agkg+pVJRoZ8LmXntoNcAL/WDfkglDZ15qfmyVezPclPKIroLW9Fq9a2jnR0fGLdUKgEkNUwj3OofIllZP11dQRTtlOmzKsUm5NqC+a1vsieO5pfq0KjKHdkH9C3tGewomA3ILv+I9ot71yILgKj9hNhtM0Fg7pScM8dlxED88ItGIv/JdYJ+S0hZC9fXMGkeRrGZrjR3LXKmIJDXZtDFDZKyAnth+DFS3wyaBbE8G/rQ0FW4sn3f0SZe+4J4jnYY7C0nS3HjveYvLFbVbxoftqA2kJ6JY0NybPIiaNzAV7zU/pHJLpviC6nvjJaxHTmrKhaK8+cbp/6Ego9yVz7KdyMC4TAV38cEiiC/EEPxvx4/nwSrwYFTERrhqt4KvwHr8Hrh5op+d4e47pVw4roUw0VPSJD3GnAlLehZ1IpziPZtzLBW5cr2by2Lyg1ikngEcsFWpEJCqNjvKjbSd6CVk2KcriwpozyHmah/k9TVW7Rqc1hdEsFV2jLrE/r7nIKzlJWJcIBvlUc/kKGK9KEvhT1oNUmCZ2WZ3WmS4Tgpq1wcR45HfhApnxNWdOIq+vPtJTo+u58Y2MGT0LQlGRIURoxXOfCtGpinTKqOdED4PmcROU5+4JCxqDOPY02KOk3UWoD2vWx47Q0cu5/BkZEoOJ8bwSBYrMxKX7XOETQPPbVW6gYU+ahtxO1lGJLWcp693GLTniRmKg5cz49lkBWk9zFn92EjUSwZEEaisXCpfObpD+LMoKWmseJ+2lkCVFeOdS4O1Jv8L2vgScDgh8dU5zCpPdF5S4I60Y1/PCb6DU6oTtji+MNLOQuwS72v5a3HCT/UXq3hlvRiCxUITS3cE5sWUF/7OdaefeZl98DETjDgRVn4xO3xozYmHSvSwN2M1FnklymIev0ffpqEecCAoB52Gjl+mEayO05l8GfYkKlOAEvTH8rHv8h50SB6XdqRD5npfzrYAhHpO81eVGRx90+PF13gTN93oNoA6DTEc7GdUawL9lXKaiXUmkQ/thLtSbh+0RT9zTRBOhvNdoQZvVOJeLwlDUlvH0deJ+uJLX3gKoP0EDGBuP9l2+VB48g+Y065kV9cTwWturaAQ7aMF0Az7WBd6fUd125BiUQ2k1YZMgUIV5iqJ0LVKYLE53BOQFQHwZhzMYIYJHGlRaDPKkx0dsxpqYqg7ZgkhpKmn0LlxLemhCvga6ipo4G5DxJuBI1iwl/hnNfHQK8sJJJgeRtnTQEvrH1EXbhP//no1V42zMNdTNpVgrZANyU0ZXRcu3SOwN5d2mUR7Lu55kj7P1oj7tF1spWXERjiWyFojpatZ5aCH19eOcc/eojfCGUlLNxv4nUmpQj7R2fLkh1ZabZ4AzdFDm3ihwK26fahbcKjBz+HwZZwJwth6B107P0fMgCoNi6QiKZSabjMngcyMzVb2+6bxRLkX+CtfS8rMiBOLJA4ydYTfXPCYJg6kXoDbMTdOtAl/c1p7B5UPXSSfwTey0JSe3zLTGUnPZgmdnnJO+sYtCGChMsbbRfxfq3rUoNl9eCbYODytrqphTRfNs+e5q+T2+vNCKMivHvI0FTBXp71EDK1KyXLOP6kE06mTsyXwcm8LivlM888hZpiSXXV1HCbNUeeWTwXzBMp1fdySx/EK8F3IHXbOQCtIQq5+IzedZ8bBGANixfk0ySKyleeQbKjGCS6eur0S/l5orOFu8FnspJZr9wDcrZ6kvChaBgrGU2a0GiiQYXkn2FU/62vh7daO2XjQ7WHJcMb+qFw/P0QR+5lp3xobB6e1WClKJ0RP72LKqbab3hkyGf8u7dviHr5w/NKMx42ZeBqJReTC4c3mBIjbSouo9IzoKNX58cGdXmD0CLPwXMSzs81nNosEUQKQMNJfnz/1IF/cNyMXKuLLzerz9QjhvaQiPnb+8ilxI107omH3zuKx6YFIRFpY4sXNZYK9cAJ4uiY+ZmKTjzIu6evwLh5pztuHcCMKsbPt0N+H/mO964krPGQoWnNimRZOXZE9ODdxd+9m0EccFswEt6juT9kVllTu5SSmvmhBa9lw7e8mgdsfm8leFvHNEsaoFdMmSIZ/vNqJmYOWWG4CrJZUea+y87Dlu7DErXvWneRT8srgwj/tVQcb04FtJqcBaTj2Tjepr2fWopc4NM/ZFmrxnC3QVy+VYt/up+NvMl3Vywyxap+NRUFVcISxTY1CZPTvhouqMSPj5S9QLhNH3v6GVGUfwTSQLgob6bkBy/iRr+bN+ODrSFLzgxSqCeqo73tiCFaZLYns7OL2ZiZX4Uq5WvLD/pOhrW8a4SVirK2qMQ6h45A5ltmpNXxK4SgtaSzmpIioCpxsouSjRJiM0sGmpaGdN3pDS3vNDiyeqqRJbDxncmTy/SzmAcIfytbqMi5RH32qsy0oxPO3WX1RfKeAgzRuhn+cTLI3F2mkYhTWjnBzIzw0wdGou1zE99obVvMxf4aYI8jIrybKNuK5bCWmod8Pn1s/pHMMY9yhlsGoy5N02oRTWjyiaFlfND4OXOqiSmlgNN0qpXx9H8f7icLR1NUo6Y+XaZby7wTLqzOrOy92fMWSWMpkN+gkx22fYm+Ea0z/At4asZAiq1TAwYCnhkSZ6m3+yKpt3APJNDWdnMsYqmwUiFhII4gqLGTKb8Y3VYRYzIg5181JyImqjA5uOweYZ6s4a1Z5+Ruy7RUzRiOV55aZKdSQSBysqetFMyGBCdI0M/9t8ubqouC2olWYzb2hHDprXFX72iTuQp3+HG5h9NBQYnKW2F/MTohjWCWtbX1A7td+Ykkvo5jQDu+gkK6rZB9EsWhzCqFbUnTW/xDxHRPQ0f6LWB7ytGBk5pTtXBzHQDvFfFIdtIwwMxk4adyCnKemayhOFAWdmBkccaNncvIhE6zHkG8u6wf21CWUv4rD+5UMrnAC5hqFcq/UL/Rp6grdlCAPqLnQSkiwwUdjTD7NXPRR8RKg+P2E6bn/M+qDX8sO/MTCu0woYRJJHDbpMP/pkzdpM6BhMEOkw8PGf7aSMocFe7VthXhm+8tLbkhrkeY/J5mfYHh51RqbIz5u0d0JK3JoG8VPVZUo3ZSq96JxBHTnRVZTI5KuwYrjvYSgdaVdN0vj9uYU/ympkQfxQsgiTBhwxPi6nXmkA1P/qs2Su+G5r8N7uI7dvtFHfSHuinm9hNF+P0AjpABLV9KbLi6nZwHj+1dItQXIqr+xhUXvHszrRY3uowrDCKpTQ/+07Y8BEi5LFL6SGXIra+APv7mV9nF68oI1ZSE4Ii0NxNeKdKMX8BJm4EMF5VZu9obtzFx+xjrccz+FnEdFoVFSgowXajbiAwInT2phwDqENc2xK8to6Fegc7ME7LrJFJhFsPCo0HCvZyhk8W6MOKnJ6Wpi+EX8m3Iw3TOw3t45NWjDsZ+TaBLAUpLbs9Wv1SxA9+aTR0qxs+lSeFsPwt5l3dCpNigzXS5yXNmChfK2Icna7Fzmm/9WLIdene+blOfvbhqGcbZr9dibLptrdcdRk7W0vstpt39dDkvmgYElOTVu942k0w4D5+zfXOeknqtlcQx7LMTEdvJQyxIjQ6L/uvE7Lrzap8mZUgAVYnOx99YXDuMcwop2xWGC0zythLf1hsZE8FIg/uELwYjz4zvvJElmHpme1UGL/RPGt1Lev12P6lEAosFJ5kTysdq3pK+/iRYXzBBmVA8DG91pVex0tTH6a4IDcWV8gxi9vBuDPhScWlxsaGv9Qc1dOKGANyVFQXrLDVUN4EXUNm52pNUuKz6ZMtTyxmi46FpySurmN/ZODsXI2TqGGzkSPD1hyo8xdzGSzMi/xyMXMrE1KOauktxAz9IDPpVIsvnTXuxUyVRo6Q181i9K19DjBzAk8M49zZBEv2nsG8gvFAb+s05IkyXV/GSAhPOiCMpKzZ1K5T+isM+f0kyxdK8eHOg9iy9s1vBLVVAsNR8JSHCXvDJkMetLm7JRlvQqqsT1ew0nNXzZYBa4QjY1WbKU4gai/dMUaqQFvv2GEJrM+s+h8V+38qD2qPtHaha0kh/nJcGGOAJnJoDJc8qlcrtlyJbdynW/W1yVjpo1dIt6x6n3/aM7Nn3zd2frgK8uqlOwTF0UoWCxWgdg0+8b7Ugq/xWlyoQTflDNX9By7gvUDCmbsUN7G45gvyHIdyjhrPKTk044w+HUeErtFzqaL8uOhc0b+5Lo1Ya3noaCEKO/9W+vPcFVezMU7ZmuAPNMlKSi4/5q964Vq8zT3ZWV19+Jzk2f+jHd06qcKh/97br2H8/gFrDxJy/3UMcNrtf5q9ff4drXmXwO0smgLOwvGEkb9WpF9ohUixHr0yC1nNzxv2An+fhf8zwrmL5MdbRU6kPnj5bUokiX0tHqGUSKFnkP3eU0xFZ3J+qv+5prK250n04c0HNhmtSipg0BpI+XzkO6j4drRXk9fP4zDe7LQf2Q5kPBGfHfHUHYvZUB7DVdlTjyzQlflK1Y/WruG/sTmWfS3IeFVWEcExDvmTtZnM2YRvV74R0ox94g/UEwhPJhGv66AMEgAEOksHH3mumAuHev2B19Xs1SMwP5kwTwYrl3aHNiuhGVWQ5jD6eJW/fxpuEsp2I//WheeRr5GejUMCS4AgQOh4BHb4Eu4+Nah0J1+dZWFNFQW38M5Qg0lSdjVcsQf9h270qN8KHQQP9leb8Qdn3ENmxwutR1VdJ3EKiNzf/1cpjeUIqJxBEaAQL9O7fZEW7WL0v5UbONSiUUcSs0TO1Ezg3wUuuNuQlacjLzDCvEEF4oRSv94jc6wqTNiBWqC1yfuLqh8O9D+6TmKzNUebW9TiYfnnNCxTHOISRuY6D4pjQ7t4A8aEP6IjGJsJLw/o4g0RBWFPDBScq97uwY7u3Wd+NiNqbzEKZinykDvoqQ2X1k1Rsgg1AQtB4YBsBW5ohKNaZ0vDw54XdN+INyHVQ191GMN57VqnNSzuYI2Zs6NxXFYd1/gsIleShXb+Nb7tqssh+WV/L2zPwx8tzM1S4pKcs9nuiJ8W3xdkBRlLMgWE41RNrbDFoeOSnZgVxRLDULF4/7pNvfU7nuyvX9a+5rHpgc1X890SM14laGScko1RJubTJBGd0NzlfNB/Tlg9sTTOwHbVXj8ON+cONliqXoFelrVjOZFTV0WAxIffX1zyugPGyoOi0iIpt0vXn5y8nzvmXjSnaUm8dM87JiQlO7Qto9Y2WxtlaWnwbjdXZJnIgqYjfOJhHN5HefFZexx/VYmsdUSrLf+qJdoKWMcXl+elGe9mUhq18oG78JbJ7gXAlWbVapDEGnejE2ZozqaNo5lQ7N5mbSe60aSbQ5b626oY5FydwVsEUj4Vlu3Mnky+W7QiTRQOOiVcCvtFFZxT7s+PLsbgr5h9Ii86CrRKLSuiE3j3SBs0SwibaBubvOcnqXrr7VgfrzqBtRLo8GbvP+pxLURVIjuL5pwDJlGkH0wbsm+0vy7wG9hnLZr4tmRrP8lY1ok8Z0Uu76709qPpGWQVRY4eEt0+w+VjkLCLsGZ5a0dtPbOjLQZI9w7KiBqSebBfkZB7qKTrw3j2yfc7XEpBpCpiT/rNePHncvZTVoDeJ+lelBs2A6Xf7V2rET8Q2TLUziz64x4DAEcamZRoRM5RF1baB+TI6xDagNyNE8n0WOuBSaUrW4Vy0+0Sw+3E/PrNfBylQIfawLqlLVlVyM1L9aO6aZLGf+/ZySOHeMQbIMpdEL2YphSE1rGr7jgJDvV+RU4gBkVACf/AcjcBVFPZ+e2wWob8BNhx1i8oxvS2zy5A8Gy8xh8s9mr7XMbISj6Xe8LT7WMcJ8C+eSO80jesOENXC0CdGPLPXpPiln1CiSDH/mnT51j6WWWRKfHnCK2sFvz6ydI21E74wZCWegCh+VMTGKrj6mn1kz1WbFjJlm1bGdzQYE6A5nroB53ZHZLdKi7l0KY5r2d2rysh2B6ZYTqeDzt38xUntGEp0GN5dkWxSMfVVvvEjePYi5OC1x9yLtWBrMmUZQHybTFa2ntCWJejL08LDU4mXrcDtzFjLGI40SVasaQvrR/cOCzLjU4NqQkpnc9frOBr8MdF13WFR5QE4snPKDKUarRVg0P0qDNiMdiXCOO51cqbmppP/4OyzqO2qu5zbifSh1Jyggs9T9fDsOCUPYivIrqHAfRuCMzfjRS+HUNnjXcWDRheuEQ0Hw+Avvfpu7ezH3bKj0iGgo1xMjiWOseeGpVGnz4X+R0gp8VskkfRZaTvm4+nlLO7tZQRh2aQHbJxF84FZz3SBIbsotLuphDCy8ARnS5UC3eCV0kP8z/sslQXlnpLJpZyJUuwr7nl/D840zjw1f73A8zaRJ1o/KI23JfKc5IDCr5f1gnAFIb81h2Lu8sbc2jt2Nlk/NsvfeNPj4I5XuS4khjNFZPzzqJ99UE6WAnaCw8VwCD7nUWA1Mhz7JFffEftVjepbFxPnV3waY/1HJemhBxqpH8fn2ttpRv8FG8K75ZZtAY0yd9x2oZ7tn9/WBr+cfWbfMjHxW7bGTl53KrYNVxbsJ0OwhrfXSqYG3s52T9YhBwBxZ8OzI34pre9mdA4IoOx2YH93KnQAYEaJLMbd5xEtzz+3RA/Kc2vrCyQBhfuuZkRnC+bU3wa/3WfpkYiOXd3180564GmFjZhe8OXfcDjV4zOdghyhxtqCA6RTXN9wt/CxXp3BWw/ULG9LGbAlJQb0FxArWtuScgoc9GwfMUGhGIxmyt0ZNwG7PnOs+iDIUCbxyPdTDb25EjRcnbfQA6ca2Bvi9cD4TnJaK02Dqj3+b+MZSYqii5yuamsZRkt9pdsEZCKVB1Ogqnu+Yya4g8Uj0wI4wnicNVm2jv0dI4Fm1aMyuA7r5JwNx3ZtOQ1VOn0HDdraKggBzzSzS5TlSBBFKyWU1nQbi5sp6tbBiUaNDyTgIp/llKDVhK/HfG+R3wFWHERAqBCuZUSDco/VJJhIWZVWLdsRqgyZYQzj3JBnNJz/YuN1abKpyoC325R0T9Dln5IgrvurG7CMdy16kRMPXngJSd1e2j2cZTcR9K2nV856W7EQnA6RA/a0xc8j1l21DfWopQpcOhEfoew/u/LAJpRnfC5h8hbNRL4Y7trjiUZqIEwiAPkyCN92CZY90kWfD50CZ8eBRxLhMOTSoTFd5O+44QY5mfOezGy+WZPaUn7PALtyQ9WebbuL07J/U22IituIZJ2y0a1/1S12RnHaZQcpPkB0fhh1YcFROaG8QtKgSbaNozO592KaVB1pnE5hPjGAxP2J8qmBUozvCI+w49epl2UuYBY/n2A2z/Y4FSwIr0R3NsXpQVy1OMzrbxsHaMrv+I6YVLVS8EqpA91+VUP+I6vEn9hREuWh7UweHcPWLbIpThqE22pFY1rYcBPgG+26wXdJq9lYlFwBZ6VIqrv/heZNE/hnJwwX1Jwn6/oes5Zhphdok1Ur9VlL2kOVwwhNCD4bXa6NwMUgT+J466lKGLIIpZM6d5fhZZAEX23md0TLuYQCDA0Nohjf53t+v3bd3YuYOzztSV19dEGjBH5wFWIz9cxWQOLkY+iuXHZKagJYH5+CfmW/jKX18W4VRHX+i/RDJBSqtGnV2b9dmtKboBEya53sFixVSnArMfBTLcQ2XNqNdj/1ULsFXL2v4sOMN24+gGuKRjvbzBotB2zv3dI0bgtfnl9zV/KkRqF7vkvdCG1WPy3Z/YA6MSWdT0twcBb+AeUb8N0u0cNKi3RfVCUpKgKNuT5HGF4RZ7o8DzvTDk13Gjs8bvne9+m374ho913rjoaelcE+0wyuswC7o6/VmXVHilmnhu1mjFP7iPtOqlUJogBM3K+d3Ut0IDK3zS1/EkvpvDCHMcNhVJZx+ECbtdzH5s5DBzTwj6Ytsd1J5RpNeGSJpHJasfE96f2INHtAgGlX3YG4VR2EAoHJF4eOSNOqaYBMe2r8ekMu9j1/04JJs6EEBI1V+n8EIHuRYAZlhm6fTqaVc5v8xuKRAeA8kKGtP6UJygP7qkWRyE2xDzVJZBEBA0AIwJyDPl0/5Eu7yt3bCFlPQ1b+dfBEV0ssP1yutLR2IurVgCNUzptR20f4WgQOZiMDs/4DWEHY0oArXYhHcjzDF+lNYMzQ34U23HpqxdDo2Nol0ZBvRRCUxfrmmffD0JRjXrU3CZRnoJxGUSIBkQp+uzeA8bzbVM4fxnx8vDdpbW8htWcG2LWLdr2yrd49bFzmFkB7OZ7gfRVL2W9E6xIWtki6bW3/xTpoqKxSV+4OD+4iZcneIHMqEwgfZt+Li89/1vfB/eXJHhA2qema1QJGEmhLk6LYK3+Xr6ydaMO6ww06TvxtdvkORFxT/8ijnEDhQicTNpDp1P+xokqQFEOG3LsFjmCwgG+pHpYZxMkI4KJFmGwF/CIxFEaJ9jr9Kof7leePqjjiXrwnkb2kTJFoQ5TPb4rB9Er9nQUYUuIrSsWFx1jn39mVtG7qK04BWBMUd/Amoe1sN13J7v60Q6zMkWNGM4mQ+Pdf2xabDMvZagO4E898QtxOjnQvL57XRJZiEB4VxZ5+xf1MXiSkAr6EpjQ6dGqoTu1qBvzeqnW9rVGAtjgfR+2S6KxnEssfw5yTvX+dfuXtSosCesDVQyL9cUvtLbhnHiXMY23LocRup7jqqRx6+NPYJQ6JSTJ6nr0CVUTpJDQ6/cNk9DktYl3r5T8eRsrJbmu8uxcG+C+qW5S8PYOAChvXylMdf0LzwbB6SjPD7Ni9lBuR2nErHHq7UfzAB9I0dyXIBdLmnZIB/r52lSreHCsWQNxvOGSd+R4D9zpGk3Tr7S+vmk5vOusvUMIS/TIt4X52ZzYbpmXkuzd4ibRwiFtIQNOUIf9BI6s2yusvwMyvQG5sqEnMzC7C/L16DaETemprcaw3i8s2w+MVekzuzGXAIKwFN2VX+m0en11FsVOsEOMtwIMPAbRfsh2rUrtqNqOYkZ0Rh7cwiFO8RYjsxFIjkS6+2qwgyKZZH9BOFFN4t6p7vcYNN4BxUe31K41pR9XMyJt+5Mj5/k1aKpWFsqov6N3Z66IK6wu78oquyMTIgxQq1xiI7GcrkrqdWxhxW/D8ylDrsIaeCICMLlKNrcg4rAnSslLWSeedvo/0Ia/Kr/0iLSYkLyCCpibPft+tRulphMl1sMnyY8T5Zc+EPzeEt0qGbrOlm+YN1N+jnK53+Jp6SlXPf8vsOJ6i//rlvElsAmSe9sHWwgBYi97xyb2jyC6XZtMB9p3msNRp6pV+ybUPVzrJqyrX6uBwZgiULjzlbzqLsBcZ4LQ1x54Kh74JdYXT9R3eyamjZz1Ys8azxC9GidN8rzFxqdDG5qD+8DxchRsJc9c8E3XEy08sxZf+YYI3p08zHpZkQT4cqgxOe+sRSHks1XLxbftMDajENiJx9Ip7tYfJM15cXIYmJfRP1qScWPm8VND3LxfvPaWdJEuUOSzaX2Qr5Qgx4jIygiGMzLsT9bXox1dYP3xrpadoRzDowhcDNEaa879jbc+ocXplvuC0qd3sCtY/089p1GuvPRnqnNzW+Zk42feCIAwz+NmBCrpnPqirv6+B4Y/DgtW289bHLSENGHSdQ0esd2jjLATsENTrvi/0uf6cPnD5CIbxSUeM/jYVrpOpk7Ks356U9Y1w8QYZ7oMMIUkfTyhB6CcR4zHIwThDGD+y3/4E/ElrnqcjFqtP0SFYR+cHEFsMTq8VJcoj6TsusrQ8UyQfJfBaoVoQAchP26jQxZIez2Z/P0quiZgFgUgyhbX1YMda3RMO0zNzRdMNDwOQPALSQ6iJDZM6wgH0gDSMX+5e4k6pFdVlU4u19w6SyJFmwsj6hXgfpczzVwQWB4SIVHJWwXxFsQlPH5moCN7r3JneXq79qQVKgr/sS3Uuap+SzL+8CZp/QV8xI5seN+5t+heDavjy5a5e6JBNSa/2SVjBi9lgYwiVvNjLInLmWxnnffrgyyEG1skQyyJwE+ExwkU36F9mp5HB/whdW2yuBG/ci3WlTyYnJVvRFzvJZSMafsTg69m5pabn0N6N5oIDXKG8TwXurhzjAqLME1pqHglho822PK+TmZFYk9WLBTc/n4Wvv5UJRuQF3nEHC+loGcRYiLzkdFXm3v6f6IyIBy4fs1FzaQogxEHXg/oJqe/n3GC2L/Y+MjoM5zMgTfK6ICmiTac3W6GrayPD3KNsNj/e/jcudQZn9mjZn0+Yc72PV3APqC4tFWZ/Rd0NLkSAPwoi1ynqsa699051txXsWmcJs5OQTq96EeKhKW9EZ9a+G9cZznmyKj8rlYA1YR8spSUkLuS37+QBLN7xo7FJ9vEcCZBIKBckvPqNstKvYuOhJdp+cDb+Dosf+lEcwyePZ7LxPA6MShTW87Yovd6lFtulbt5Ftkk8HnooYPGWDuIlRX4SK1dhT+0uqi0AfSpf5TL9VI8gapWKRmmzme5H6J14Yb23MArfvik/BvQasbYwG1LzIQaJmxpzOwzFB1+XnuF6ahIg7MCEN5hj25e2MzvcN2pQpgabJ5gj3hTO8tMdtXjWDCTzRpUN5uhBuLsB2ag9SnZsNEC99NaZ/zFMgWegFUyCOlPg2BUWhElHCbMukGcnYTuQLMyc1whAPwgax8Pl1TUNNZdR3v2IPoByUI7HrH8BRt5DnMtjBprDMr3c6d2CxJGO3itn5aS/SFoFqyUbqDbVP2B6AE4p6er70QRzbyhbAiqm2UvUa8O1dDn4mcD30N7+d8KLYDN/oXPbaJe2r+9KX87C9Lf0Hrh19jbPuMABSqlZLXf66ekvXhL5SSj/s0+NnV2RcR9G8DL84/H7nJlMCPNORCi+2X4mMbbM8DgkN5DDr+1GCH6x9TQIpTiiFQyfNsYFC1GqIoIDh1ZFUoD1f0D/CDlB349lPgQVOxqXNHf7U6EbsbIvrwLIC0oTni0LLHUYocg7jvjBMOrJ+syK6uXtpLSBEAWbtt99AhNXDNvcEmmUH7nh7EeoGBuAOoBEex8wBh+2jV+3k9YBY1wprtqLrUfRC4E+YjRqujolgEOlzRw3lkccgV7/g6wpoVdcoP8UtFF/NGBk/Vsp4TDijm8H/askOAVMcHBDqIyFF6A6uIwxF0R0YnzK578nk+S16W+EcFi9XIrj6PMcJq+IyyJcpqqJchF+8YipJPfB+feLUiaaG97EqvL13Tnbi/P08N965BuWb8M/leQY9KV28H3BZfy6gqhH/GjzYXMPb3PNFfcfYxu291TfBTL1M6N1yT3Yb6X2K/eBmGiKGO9eNeRh9Epyg1MSfUucU+cWmu82Dz/8G1fmKAmow3KGOrjz/TtHLJiM2G0IvcGq0tDeDEuDduqgZtBaaBBKrEnpZNhh2qov43tLzg0GdF14bY9HbhUGC55p14tWR4sQr3kGpYQ3t2G8OZjMATyQcg1LWZp+ZEZpPNoExITTEBamj4LDfQ2JEmSduMTRH0pxLHDstu6Ljhi3eGocfx4TDcGyfCC+zz3Jt75XXVTfenfFwYOR/sMZr7dnJGqWuaba+FFk5yZte/OJkU1sX9Cj5h38+BYT0TlrVuKlmGBxirojY6SqG9EUPxyaOSpGY4jGuxCI14pTO6L3j3RQnKWyv/1GGACX8FhucDpOveTo8FCTZWxU120gOCG8BA7Zh2DJ4jtL7Qv+0dgHiTuzpMS9dSon/4GcOJgDOenktlykrMYci7wBYdMnEzniM2OKoPBLZbW5TwEj1GvagdNX34j/P6jlaoeoBute+IOKCAuqPUzF4RUYLmwt/7NYksbm5hXxCq6Tviuzy59PxJ3BTQOBANEZL9moiPOyi7hPPdUcuj6j0a7mApP3F0ZaS7qSssQv5dfgwfTcYtVnsqzdDb+A1DwJp0IZDuC0h0npD+0OpTTjfOwichXRdAe40HVD2H2iUwcqzkO756/Jh+2U9yS33SFE7+HBE+4yl/DVMsy3xURfC4uCGjcmxryiDrQwX4JJ0+0jBbe6BuHEmP/fhY/mR1PHk9whILezlet9K6lHzej3HnUQv8tF3Lkkej0mcPEJZEKhN99CBcxiyR9uDLxFfywCHACDoeup8Tct4CISHC9h19kmabrSduyhk0iNNJJw4THgDfU4XI17MMj2TEi1nksCfMq9EyxFOI2g2snrSi50822yrQnJ7MotaGzibBGNg6r021nbqh/N/2GHw6TlZ3o4ao6bq3NU3GIC1q2Nx4WmvKXk2+R5DOSYej+DLuQaUVsVM8mVHvDr1nP7Or6GLU/JBvkn8F6drlcb/8T+josfpgtBw48SEIhh7rUIT4tpNMvuFv+bEpqm2LgFwW6lWNOqQVhQzc3tVPP16v9nC6Em2GnYApRYyhwjPwyFqZTOddqM6SmnNhIiksIIOMQ4qJ0XAdme/PxBYUJ7uHz9uKBW7PNAsDdqylDDT9F+yPj4dpR1DmL02tTQqLCBn5MD82DO2f8CTuPshwihViD5V/Qk+BbWSs9QJl6dnHQrKT+OB5c/b06in1+cC2KJzR/A4EkSs6GxxdOn2Ra4uy1pS1F5W6pDP+H5xDd3ttwY3y5KSdU9k4mmpoYbvJrAIqImG5HJ0nLh8Ts00WpTkOTPKpQc9Y96wnq15HrxM8I1gJZp2a9DTZ3sDyHPJ4V6rL2bapLmEiKV7erBkRZZIEqNRdX287mIemr3I6SOAqgz5Sy5Cus9kAivoAKPXhaQnzT8OOvub+DczYUVyfw67fpZNkJI/xyYhwPg8XI6J6REnnkQQ24+vlos/PtxXfWFAEnNnc61KKMWHgld1lkpIjHNFeWJqnmpdGcXlKifD8mQof5y6W85J2Zp/Fkkgn1nrmgnlxW6YxL1GExN+37xRoRKL0IGmvW6XJyP+ztgQYkUvfXmvTl2yYr7tW2fJjHUy/7j/uzi6HRzrSu7TAOzKWRQixitDAzmOQ0nXUU/1uiENphEJT9HQ4zr+1Jxf4s0mt4lUX5EsJcSQVZIhdkTPFUY/KeNZ6U1uP6E/e83CoI+rvLIZKSwf+ADxBXurxIpaJA3/ue+zUxpEk+vATRpY9xC9isDex7+4qA9aUPZ9rnLoj6aZ8HggcY9tK2Qg9OApT1Ra4PPy3f9xHNyDAjTaq4HlgsAh6zwj0Ij1nmc9ThVS0zzfodDuay6qpMg0VztOmPiFVtQph1NHEMlMsNmVU/Ir4jrk3uzzHcMiv8UIItqg2fvCee1hNZCTuokTAtcz6d9gs24AKQZBs18X6Gc+ksqAjZ836K4WmwgjUK9u0tWe5oQe/iuqJGtAs+78LGpEt0HFq9BWpmVHbPS9O38pohRZHCdGEsIgSMetKPYeEMHfeuP0b89s3RZ37FavZMQTA0ASwvtq9H6Cf7iubzDonnojnVJ0lzNTM7FnML8ok9czMd4ML1468S2v4igi7v5HcDWLIN1bYYK5v9o+jCVH/cKbPPwo4MOYDNIr+yBIT78aJzPIi1CH3SkxejKH6lPRBmJywLwndEse3+zw0dIxJ5tbg7HBsSw25PQifzerMrDo/vkGRWZaGHzSJI4F62T+bvs11scaNoz05jampqKwntn01Q1Lq4AbUVs+V5/yg1gQP+NVkevooKr1vbU/hq+3xsEVVRaBBgixRVnoP54qwHJB+DaKDfvYSzRQvNYFbmYQQ/r0heaweSsIy7FmEvH2q7xTLc0oZ9S4/iuIDCJax875i56UYmjOghbhptwR6fertqUhxD/UoRsDRjAUZ+9FFctamiXDeFwD/ytiSI+TRhf320OXqvqT3Rn9+EXWILVd35N4g/Oss7BBjh7zFxnhbynCqWU3NaFP7IRPD6r5aByX62sz+qaAlcSJyiDPQ9n1B1ktMDODn8GzCjAClBq8/ND5ijlCZ5ycdnGwnrzHIACal/ho2Dun77fuA/2wkrH0yRqlmgvTV+AtPpWF04G9teEEleTcFwbBnFrTCZP0JvHD0nmxoijE81vZhTxJA4Y+kWmmXpB5/9g2pw45Buy3SuRp7dq9GOgK6t0sYiVcXJUq8YMQH4amNQL01824eI2nq5sBytn3WFXBFZh8r2NWHd/lAszps/1wLXzV9fydi1D1BeJCHFelmQTDJ1qaR9fXD9mhbSbcOIhwvsWS093C2EW5s+LoNhsrLsaPHtBG+yMl647Zm9HEu0kAztNB59YNtCmMBVFFqS3D1/O+yHn0qYZR0H9UgueGPl9kJtLF5R94Dp5Wzlayzb6QAiY53twxa0Zo0u7lSWaK/IKagULfAMzd8yHh2eqm4M5Sn2Abw73mUSMu9Ue7uYHJ1JJFHYMnp9TTKOvm7MWLi1pSmJb0utepPtuBZakiMR0EywEHsQamtKao7UDFufkVUXg6W9dJnn3xAB541DsUXma2XQfkz7n7X0bxUg1XEAdgW4tWdwl/DJ2/k3igaP8Kgnj2yhpeRm3QFv4uR2QbRZE7BKiOi5BcpflMjIJdZUCjjZmgK4XmTf9ZJVUKh7J9J2phQoQ4gQxStvcNY/ZtSwERcoffg+bE2JA7tXPp3ygJ9S+swLOuXld2bp/Dek4bLEKT0Tur+hMhG2vuLum4CdSdNRuiMKJS11yULp27+5qGc5Fx819oJ2ahYmt7VHO/7U3SYKET+4mqUicLmu0WgJzHDRhoFeBuH9ZjX8T/TwxDxxW+Jchmhtilj5qGsF5b4oNtq8FZ6Z1C/zr2/+9EhZMQbUhTKYsi8bZL7Qh6ek4wuilUuehnFiNj6RT8BkuOMaLGhya7ofTNUmHryoOuKYptTyQCq665GP0+yGlTsF63duuBmNoc97sh63+9mOt1/8G2YWuqoki4/BU3lR5xCGNk+y0j9a0Pfa9Cv8zRpxrmT8ALur4chRKsK8TO1yPwTYpKQcgpWS2yjviTrrAVzWQmxJd50hkLqomXcr3QzPT5P1LLJDkr/Trz/kmhEwIoLVUFRp1mlun8gY2UIlbErSkFY3VFknW8S9pgfquuR5T65S3H4EcY3OFsb1cDBkL8mgL1AtP1akuJbf50TqHzwny/EOTtyrjpdSc2XAxGYjafIHY5I86R+nFeX/VQpg6XlVgoATw3cPotOPiJony9LCeIiiZYOL+SwyHc87NIZCtQMIIPK3+fy/m3Dc9Ac4R5RHiBqlttcAhpC02nuuAdFvZEgBPklrtPqE5Fw82oQ49/l8cNXWkZc5inVnSbGCpc117mMSl4lkIIO010NYMw/Rp/8T+lT77Sx8cSoFExmwL2oSus8kLgiDkcFTSVH+aS7eF3j/kuh7+5dG2DjmUE/fIxNNW0Mc3hHNYyMO5uzscCzNoX2J0mZFYFYJWZcEuJpqqz87E7YFkRo+XxxOMkfkR+Pum3hNtedngAVLA0DLylsBvkuYwWv50QANHPSOBpMPyMasGlg1fq3cdkRA0akukBD3T6jrrGVXhgf6O0YfvobnHGXxw7NMcwnzV87j29CF6jHiI3s4YD6MeX0trtDQ2xZDR4Q/t+qpPvVJCHX1Kl6tExcU5z0cEtlxXMeEJQ8eRehDcQrbqqAKdQXrbZm0VmWYdNY/s8NBpEXVU1qcL0r66mgtQjxFVWlHK84tprH2V5TUZNcmmqV0Pbol0Cj5ArLS2xPMBA7O094nyceSD+qhIGEu6WuA2Qhuv1lfAM+ezQe/3Y+8cH92pXIIObsW8hVUYOYn3clZUaafJSsvw46qtd9Cx1i2DyDcMAkJj+SccGf4ReVwyvMj+8xVDnNpEURFBiq893PZTiieEBHoKWeQuKD2S/RZeuejpKzSy6VewIRxvMrOMTsX34Z8WCabCaApEcImW8DS5iEvQT+WL2GQ/CzF1VmfxHzrg/KCVg7zwEUEEadmr467LQmTWC5Cg9gaOPGFf0ORZeQKAQmyobkADadjS+l8im1fh33qDuX6sQ69dIW3Uqldfn+6f6GH3SIpy0/RiEu2kPrs1PoqCSPX3owAg18Sankq+qFNVBTcHFY/RkrZlbck5BS+u5F8oIBai0sWciGKfqrbwwd+AvbJtJEL5ZJvrA7XMirNU7+zOyD6UwuhdPT4aTZX8XcHQ7hSqhiA5V+XlgJo5iJboLsxBDT5NkfMwpGO2xhD8P4mcKIm5AWERB2yWH1vglVCzvYmMCLq6Dfto5uQhvxVw8Jzzep0yINnEugXVxk+BOKFDUKCvuWqPoJhij+bsicmk9sjEWozkgIFiqYB6ULQ62+mPHHlqPVm/sN22RD3F0Zz6tUyJqzQl7iKxhQU0DAPG+ihGmUpzFL2u3jO63uXl19cbyxH5oAZ6JzKYVwHast66Qzm7E+qGM7G6PJQ7SNAOVDg2LlHUUNA0NcTeucadC39tDeqkmAwhkIgIfoOUN1bBtaPIqtKNXP5r2tEOPGMeYIjw9B8Wmh0NwMOw0QFmiJHVJtUlj/2zEwQn7EfcattR/UtSuj8FuyhW4MtTH+ctawAug8SYZqAl9FxfHgUcE0NyLN5IsLQ9MERAtZ2GWx62HP5pJFtZ6NmS86nm7RX41U9byYQgFRWvKXK3nOfCGYhSeWyxGZ8RFL+zf+N0/3wtzTPPkTfVPm7q0nhgktBshor1iRphBjTSqo5Cse5nsVjsj7cyIMcPfBiTR862NAHWWKxZAtnDyO5bkzuJ4MU8hHsarO7inatfnhOvz0zHNmzgY86tMaVXHjSrrVSRx6uGLK3gitIMXDC7nBH/Z3j5aJ5ZO6m1vquE7vAGC8Atz3ub78n2I2oA/1qB6Z8KN9svIsNXR/qSGRIo9Q4QE+AQ1wJpEUICjz2NydvVnWVlyB0boMTTBWwsKj0fWOmYVBDCKpH2X9HAYSKRKdGE7dkiexoBFUhcV2LqNlS9RBDcFdPdRI5WofHUYvNfa8leAPh+hXTMYqkrGaB0ZmtzC08QI84VfpnoESOTbI84Ot1kyg5gU85QMobuJWIOKWp3Oq8chnK7KT02aQUij45vL5RyxeGYNXYeD4xPIW08w6i8I951Dp5JJfNWJHxn1bltfcr/3zpAsp3BC3z27RP86wO8e2mmsgRPrYRSeaWi25PAs6YXpw0+sZODSmBePSTfd3gvm6WKLH3pCh7FbC2G0uapHo3to0VwgDPc6Hfq8503/qJ7CzdubZtvbDHcX8hsLG87ACkysqMMVUtOEbjeLiTEEzA4DpOn3gS5vzDz87lVrVPWLfcJx3zcDY+6KMHquov+E8eqgqzyRo30QonwGFRJSIswA91rm/OnfWOjIm4f59xQikBqoST3JslMrZqOf3m5NIYPS7pDr394/a9kDWZI4z7KfCuqfvA58x7vsn922dsCxUlxGHQNsC9IkX1ZtCanFzYEcFlu4G5QK5ckedzRLF71d7h7NfAxU1+7ILOKRngHumV6kOkn6rBJFdOjTikbiJKcfE1yunKbQA2QsP+5QoUP2Ud3zBsLiA2jkYafJJUl686AujFLk/GkzoBLmk7eLAwPw0QUx9I6BI7v9/g8Any3aBx0dOGPDUryP2XK19Hop4UrWBbG55oFvwlHPTFJ6GBbNWZA8QcQ42RDS3EVonm71NoUSZ6R7pVwUI5i4/R0E8VGxpEVZjXhdxEuhS0MenzJnmqzsSZM44QB3QDZb8Z++02Il6Jd9SXYsQ772zpHPjGhb1GhupFQdEeNVy7syA1nCcgB/SSDw4393JP5dV9Ug/rQp5JTbrVMVRWSxKHNlTu6UbNf0Rw1MiQGkJAqJMGeZOYhipmvQCuPi4yaaOBTf8c1nJ+JhOF9hk5LedzbVRDeAs8DKStlwZh7+fIydITSwQUD+gOWvCQH5pl/C46ceeLmfPE/QioyFg4LJfWumrA+CJ/lTnIPoUrK874TJjs+KlkW57vd8zXBgtJHftZ0GZ2bJy2MgBL1MlkFX/vmvkdd/S8eUjv4rMr/TnoHu2OrUd9Pbo7dwrngDAWJawypK54Ra0+G0jvmHd++ePqW3ddeUfXBQr4BjVit3kDnqK72Ho9bFBb853gCZE6G3bu1c6My5DdwSMggdW3YjtxqTVq0KrHhuaNZZIUV97/+BtGNuBglOtUbVb0lRJ6HCsI7+71s+czeiCmNcpt5oJ/+QFaKsnK/343P4GAYIuZK6cvEnJvUnGWmhb5FiMm/A9bsCrFUjJ2E2s4rRngiGm3yFarxs1Cv59uUgpPef74vCKUXoMVNPATC3RYBLV37h1U9153ryKCBe2l9kGpR9xQwYmZ3JJDBjEKrMetyyHBRRRdWXxzm69pnqygvphjRGXe5w2Uz9XSWu9lZQdxUJ7viNELyQ1XAOv0k8NoaitP5LFnjB5DlU9eaUiEZHaZCvbZtWr85jQujFZyWNBwo//fyeQxqubJGWrdF27nvpXzZJUXSiMi9o5CyJevjmPl/mpa9ptNy5KFlgB9k4Dg+FJH5+wF/I9iqmngBrsPQp9Dw9tgA+2okllHYYsvRsGCPh8UPlANbdi5oxPdYXQ/e63HOZYpwWg9vvsreE5b1rd4ZP6hr31Uw3DA9UwxWBmysCYoboC2NeTj0ZYoDCqnGdT+Ic7IYuYaZe49n4kHIZOv7QOMsIHoDw2XaXlCQTVUcoHM/hK9OKGFBtEm/NqHGdu1CmU5Iffda9zKBS77CCKHjDDUFoTvCBUGMYn3alptKCUhyABsephSYk8PPEXIyk63jzgcnc8+ngl9mLuuWAywCF+QAp8l/7Ap23iU9Vk7mKYGsu3oQkr2yGzjWYVwecXz/1E3zCZYHhwPbzeVTIl20WnRfeEzYIDBIhL1lcavBnUXSlbf3mHCHPsql+s8ie8mmwN5RwXlcRdXKMgR2g93rra1Gd6MULY3Dr0ME/Oti6it90dOpweSJKtAVqwEU8iSWwuhqCHdieBR/wHd6JWcfkvYRlzDZKx54EmY6r25Gnn832PCFjE7MJ1oFLhW4lQQrTXP3XjB9NpJIP6ukDxGteuMP1Hd7buiHblZk8MbA2BOmsx4uMlcud2GXmYXJkKZl5P+PVKjggzesX8UmqHuMiPJpZ5shrvvcLBPzr3xwh/wZJLvuZ6ijLqzDOmLvYgosHcoiXIU7PrV0SJ+BjTOV/GQQqJCiBm5SH6Vb3NPpe0d14tAUL+9MAJ5wxBiWsfzx4b7qC3gMEgqIBwC2deRJyvob3hki3JKZvoYNLN721SVavmbYTAe0RQNwI6iN7rmSzcfU7KG4qhD3W5uVar4kfXcU7uItsmwtIl9MhV/YSMb6jPo3ybHbHA6Q4VQpUZKF/zxHENeVw+1vSpXDXwajSUegrsiZ+Ox58Oa+boKBAISQ3+wUSmDN4hJZGexHb2bGzeI7+PqkUziBoPBXt5IIDoLJ8U/3/clYeqayqtlmQvJDB7X2ce1msTgOi7Qmtu9NZtt1ATBby7fiHJQF+LzQJtXgt3bswOweZUnKzAXx5f+LYiVp+QeKrLzkZ/loA0y5IA/cwx9vz++jPUou14NEC5bsTydM1YrjPrtzzXQx/QZ5JVvDJff7A6Q+5FTJPX5gtsYowquirdSI8PgkzWTqXMgk++IhlvGV5nwLwmPtcIsOfs7XasAhV9MmcJlWxjZ74+os5nwb4Xzxe8lcgC6k5GDxwCWVoacNcS/FsVtZB4HpAQNWU1odT6MaBumLcpkVWvbNtFCVaH39cNi+eUQazpX1V4iqZFcfH5xkJAwrvShJUpcvnAZ7J3tQBRgyhdc0eDaoMf605OPQGwHmm+Om4453xL4y2VWAfY5omU6FHI+v8x8S8cWZmY3HTtnhprF6iVPF/98g5qLeE81/ptNAL0KKiCxo/x+9QBLbIr11IQZ+PhuHwvMkVbImqezlyow2HZPFI0synYistsew0unGrW0QViM7vJxUunpK9mYf+e3+zOogjv44y5CFij+CJyKy/c1cfLQMV1YXoJvb2/s3xrH6ts7XdXc6bk7ChRdPk4IXnAZXYn05PzRcXJavuecJ/YowlalH6I/fxU4dOyzgWFzGCRr2IuutgurQcEgnHWy9GyC8fDSw7cDLML6a7sgYYwjJ4gmf0m9SK75oKrR0rIpKB9dofdbFRzZp8sY2oig68OjzJlKCFVMy8Jj99vlpxCgvTteN0TOBkBof0EF2G/oY0u6Nwzhl43y4Nb2IZpsJytf8eVIE8f3AuJ9ZYvOahhAQVUuHF0kZLziadFIbOn/aSk9lARqeFtG2V35HQhE3n/AuH841bQL1fUlDzofz9bbX9V4uCK7CWPlK1lqGxqCvC7QPG4A5PZNKUZnpD5Ip0pi4T7Uy7byJu3OuEJ1YLSw9+5T3mb07AUnirVXVBRQodtOu9HtoQY/EdfdKXlMgj03+OdHsE6vTJrAvHPh3sfIPuoHtOrTuCLPMTsnAO7qYRcqrbTcVLZQ4f18nxzNWGWcUDh978N3APUrM08gv1RPxr71T5j1a9N8XuwtOk23buZJZlKo+pXH2oRkguN9WkjMxD7R8CWtYBTJUeZUnb8IQpYQ2fz8WcEAkR/e+UhWubMxRUVYOKO2BeyitlcLDxUUT2SwNTCA5N22OO7rMqIdJAG8GFy71pW2l8LQnj/2+rtg6goVsE/BQTjxlMhJdznrR0K4GcE0sI63jyS81VvIZzQQFlLDQLkdX/RHX0Oi/pbp7RQDz+RgRV/I533176JLmUY5NPmJ2nvHM7kpzFJwYvfMjETVh/XJxVESOWDoQ7HvgEdFcIG/bo+Ll66lHnAX6qR0qYLvtvWfBPgBpfwAr6vq0uB4JyvijY1Y+z/jq/jJlPkopD0QipBySFPSfmssB1eNpfYTvRF+G07kqnwMHbJ5nAZfx6P64G4cAjSefGrblrXeOC1PXe2WbjqrK6FfurRToMTB+7Q91y5H1d8mXUjetwuLfq+gynwXlLD9Tn1Y/V8ux23j1Bd3tcm01wtOJ3hYGSPpynlySXc/yEFx1Nvg6fRx7W3IH5yDvW6mIRYStvu39oJIaD4aOpsD9NDoFN8k/dGdUeyAIsU8NjuGscqqRgtWVxX3ydU6WQCag5FXK///3BAUSrTT9wMbEAngwKuOH/ENkAM2sHzmVkgRD7hCFEZVFQE03QiG/qZIP1H6e9JRoep61XfBNTnmu8/rrTn6eWfr813UJ9Y0auO/TZqjtR0t1GEGr1uZIsMXDEZviYnPZNysslRact5dgkMoPdrU4QcwLD7W3iavRoza3gIiJ6zOPeg+tnsXbaYWvK0zePGpKzSmrN4a2tKCrJGqb1W/Zugv2krmx67JU/4Grv0qfdY11IVIl7XG5p7XfYz353gD91wtkJu/RHAvLQptvf8rDil+OIJHmoPHGpKArKVGRXvcBO9JN1R+00Um75k2PVTqLXzDrkoD+v9O9XNlJ/9tCtWJqNsPO4k4qSxbYBs+wlbJ9LcQhs4+Z71UX8DgNgNN3hVyFNMfQ6e0Ec75mz9Erd/PqSAdDHOyndy/lBg+hwb+Vm5m4ioFPDGotXVly0KP1qfpg2fLfQxhtijX937KpSE/Tf+15Tmdm3U9/mfiozko72P24mMeiK+JTzrsS25oxRi66IWoTOd3pjJtawASYR3REtpmluroRNPu8t/KSgPSvKQtHuK0sHcef6Mg4SgcfdAa8GP5LGjWQ7uKNGWctPU1aI0046w2ruA17e6JhjFsLgANyowaQ11yoaY7emXU0c80TYhs6Qg8qgrPi9+VAdQySZeVMP0HmbGOQTyABD22Z9PCHCLPbqdfgQ2+hHB0eFWMzLsVpQqqKLhyfw3blQePy1cOXABvIkXXoKb8dJVMs4+RiXeg/XT4YHHwKs8h2f7zFdVyF6ayjiKgs8+5R69ds42NnLH9SPvwWvC5MANVaj10ySn0IbM07dh16cfBR4dzv6J/7KJeGUDbEbUUgH3OJ9wypMmOYp6IZ4i+nerQBglveqfjKl29HCKCQTmH0emWj43r+z64lS8lsJXXBbiE5uolB6XTq++LEJS1RTBjOqQRPNBLCcv93CTlKldKElwJJnm0x0Q7sqFaXlmLbApPc5itlX5PwiVNx+ZhJI/dFy2ZCZQUYYd0fi+ie2rYqNo4Gun5029qPuGc/HF/WXyL6ruwgP0N7VwYhEXWI+m9rSuiRA7vu31cPYoIuxAF2vmq6NrUqqa6EJnZq7rcxVsb2YwrGewwONJ/maNaqDuyRBcMFHr+aJGNXRoseH+wo93/R/ai7+GEVJGojGRH5EVQaS6/QSQ9e6TKQ+8MHEBoZVNljOJL+IV/3vioxs9PdN1kvuByMWDohjCP4B+P0ZrwhPPT3sssto8suR7q5riHDS1hrxtWZUNd8ZEMxrEapQEnBgtpOebfY7OjzL0QrYzJ631Iy+6lD0vypLDNNcbxboL2jeDgEe2pZ/jaMyZF++JOtY34A4nrdc/L5fCifxTA7Nxxs+Rm2rKanxaZvARz2QuMM7Hd5tbV+KlQzSDLXWoR3bIsAGEHvLzvpioPxIfLXDVNag+f4d4I8VE3QzacZieIQL608+A+UoZ6Zw7doC9ctNVH0qRou8fRJcXfygNr33x7Aa4s370ZMQHqJ9bkQVhsGHH1+uT2ifLsC0+jppwXWrIHoo4SvCtyFmErSPT0elD1T2M9TeZ1r5DhgFXq1BSY2r5fpSL9Ay2CtX2+rxUYEqHf3p00SlWcwQGo0Lc3AFYH0NWhdri+NaxeKhVGAdbG+UCRbE6BtZWgXR4NKRMMxPUz+wfppuFMagpnCiT9j9O5ntX8fWlgJwzF96DUA3TqOM2SF5HmZ7NqdJ08+ZKBDQEiWMatHUMfioSl8ERLpNGcBBR4VaQwRByHrmWOGDb00AkwX4HOXR56tg7tSso9yntQx+w8kZpqcrOftejLzJQ3R13S5sZBLOXaF1NIhX5bPU9Y7FFHRz/oY/pjJklMWr0cjC0bk+gCxDL3iNVdafjRUluIcyJ/1kRuqhykSMsyI/KFevFH1tZr0eSu58qszuNAiH1w+A3J7zmkkwNJMIW8H4qzweSkBAXbGPKG8s2xE6adJy/egVwASeJk9g93HEtcGwxF/AikQTdO8ccbr/hjNjB69wcRXOzZeVBinXwL2zNhI0d1f4pVsGD4Q7u4pYyHOnmj5o7uJ/9g5nRLBidlSvzpfQi1WG69Eig/su7u0gNXesIxkPDx7KxzoXV1sS+2y3k+7qTb69rv535iyXW9bsl1HXeP/ZTU/yXmCjcZrKqZ0QU8CLxOci0c+TFsqoxJVNDVRTN2rKZbnlWnJTpM6AbzD4REZbh+KtQuSuxonkmC3nlqzHaIpnFMrSTUCI/lXWE4YLgivz+S9PUX5X/BDwlmMBdAAcvD1IZbUVH8mLKVb1BhaBNqZSYnOKLwdec5ofMJi2XoBpGCh8o2ooJYwwjfz72HL4bQ8RrQNGcxy3rPgN+nLEpw4eG9iBg6Yawl4bFWMdHe6vs66nA/65EGKag9XYRmZiOqLLN5gs09wWBhkfTp073ZD0DyHccN9fd2OlVqOH74sJ7VPgg2DanvdChFYiij+d62lvcVShoWWPhdm2jXqafC/PZa6MaaMQJZsBdoe2OkTZUq0SauXrqqLNypW04nj9fAQVG8C6axhrpMJ5ddPU+FfoMq4CHpCf05xS/OmQp5YjcKZ8PLAPmPnWKRpEPV/rHHcOrQLglYo+i50QRj9UDzuZFZ4doN+mvOlARdjkLqrdqTbClfe7iog50TjmzvnUZS8XLoZwwnzBCS5SzZny26aztSwWS+7tVGJ70534PW8vXtdccX3GVn68u96TH1aX4yLz2xUSBM8xCfyIMZKhHCZU/guIyn0VxebBDKdqPpy5TseA59GPdby7zojbHcN06GwNvs0Y7Z6zzlfXVCyfCJeW+BR95g3Mpa3qq6GIU41Zd83maVBGmO04+18/QGAgvbzGEyEaKanCDMZuZbHgRLmDVa8NADHJr0Ys5DOHbCCOq8i6+Bq9z6wL6o8RSBtTDRtfn1icIVgagRsfH4HAB84Vy2LiofUNpGoj2HoqT3jDiMa71nUUv20//b8fRYia0mUvi6ANz7xZum//3TRWr62WAvl6TOBbrUWPxLFqZuo4ejx5BgULa2lNtQrQQHzfwUyM67TOniQToEQOvkslQdsRjGEOrn/PxgHT1qgtdCOwt+B5U3j45LDzuKlUl+qtxc9kfaaPAnoa1ziNicyW9UMhNI2i1EGmVvMyGetX5aerHnDHlcRLQ21zybP0D6e2uehKlAxuWsJ71cz1rPAt+z94M7Qx+rMRM71OVZZuBPZ3vdh5A6ogdqAZDBII2MPisCWzB9x/999zka1BuXyR7erL81HXxItFcP/XVMt71pp3bnC0tdWUF00r0ODzV8XV0UdPbVatCE9jnPaVQ23o8eZS7jw4RPjoiUISDJOKQMzyRYgr/TZuM5MzflUQgEE/iCxfTqv2i58cQmC8n/MJMEtUrLxnTqDHREwA/rOeEs7Wb7XQisromsaqVGfGIz63mm4P9A5+aE4/j3N5H+7Q2fycuf31r3lXX+hjg122BmBBtVCjkBkL8XDWui15TnDgRK3EVhRtbcj6IowZdEfjvW/EM00+T7B5NsyfSbshUWyEhnexoQV6dGCFHE84TmhzRXvxN5QSCBRZM4ZqU7HtCfWVOr4PcvLhc/Fs/yX6yViI6OjHm2fVmTzNf9NOmHCafX+GPidVE2HiLy0ufD32MvD4saqWkrD275EFNF1k39jwNHSqdLUSts1KFP/eLktWn1vzGfHVtGARPnWcJ+6dqbKN0Vm27ctRzpoJRpwDHvmzrByTBJGbAZs0aVC8gcpD1Kxn2N6sp5lhntrRVtEJMaXvWT7XNItdwZ/C2gjctTQBIVW4eVMxeaoECSxMUpeKxP1dYBnVcdnn88JXaCviNKRlzZVoEuLpqHiaq0b6zl7XG/bHP4eQqQ9N5vwrRytcY4V93oJPjkMBR2E3zr9vghdLKqIPg36Mqwwr5dfSBr+WH64dnah10T48/L74zQ33zWxgoa99NblKgrDhT8ok+KewOfYDKflDXc+ZqZFrRG29/D9E/I1l/6HR57UfhMA7ehqTj/7opZ3NV9hsKt528sDhaVCobCH/73m7zbPXg6kGdxIZQs7bosiAVFVsx1tYXEm33lgrJhr/Op5WwIYch41eGpUh2p98ISKgvb+RDz1b7xORswFDE+D6+Wouvfb+nVRzKLjAnpoNYem5020JfbdxkJ0rB0c6RgyqDWyqpq6IE2XWCvpXVot75jLRDyJmJo5npYIR51y3ojYt2q/W/Dc3/BFYWZmLMPZSc+wr/4S97xKDKzmgvHSm3Chiuff16CEQ/qdmWS/tfO2HpxPTjrcjQJlDgx8gN4Og5sdNv8vqmEQwC7+Mybh8dGv24En5+vGon/feajM8ng8H3EBl3uY/MnXT0+WZ0OTxWfMIPr9/HRR0TarwViosd2thk6l2+aVPYzQ3uQHjp2FFYNhFbY1cu2Mf9rnh2ej1R4An5JJz2wxbWcZiNHN5jMGDiQ3ANn1XJqjiZ3uTRQFVD3nLMsRLCn1y0PLpqwgfPtbyY3zAtFzJiuZc9LoIT1wigRv0ma36MaIViXcPiFVDXmvgFApXo+pFnPGpVETSKSRVFEScIfwa4EmnV/PIs5yog31X1SlSj7WCJOBAzSqHuD6157/hbarlqUCl3gdZI6Sx1aIYO7qnGG0eNog1aCZW04lbE8nc5Q3paQfZg7wx1joobHq8B+FoXw1pC5nvdkG5ZUGoZV2BbloJ6GOyLlveitIf++T5vBjvwpPedyeVkqYl6hwgpYQsI7uZQ/I+uC6faOasRJmh/qe4XpJLme3QPYesBtnnIP8yiR79r/dsJSHSDTr4Fps5epjgUuFZ44CBfm459D7L4BkIfLgDL9jHSGdJAHg9ZsMAzVoTKCUGYGSLl3v7DLZUlLXhUkoN4aPELOQWlzU4JlSIVfZ7kpTIu8QSfn9PD8IfSurdo4AdAlk4xx7P4s6+dZk2a39NkQCs7SpY2xaBOTpxXWTz9shXgBbWSRXR7HZQtae/RDv8s9xFHodD43pcem5QXOSXy1R2JCFUvyX1hU69oedsGvHJUjckJQcffotYEwk5cnJybiwPqbzWok1CfSrasZlhNA2HY0cndb2bjYEVJwYBCSHhSzU9eHT54X3UdBpS5j4muKIoQUSU/DVfhzVXLkZMxlKSApHS9TqYTofg8RCmJ67IUaGLAL9kIY+6+kU7lNrq+jU1hJp7Jy5RJibxzcO8xkKpyeb8/xxoJ0w21m6XH/ZDL3IFBLhdDM0uzOh4yYVlTbZIdhxV/pmxW3yfl6xr1pfs+nh/aGBPLlPSDZffhuWDKkBFytJRyGdjt+nZIK+S2NfK1sCJ7iln7QD1z6LvrHm+9e9Gol7a5n1j03sCxtNRTFrFJOav5LtwlYBLtgRuqsmmTDRvZGoQjcWgb9poFzbpd7xRyKlw56LA/N9paGig/avTghqLc1QGVqbioZxZsBrQyaYDa0xruy3XuHdCW3kzmEwTrcRg/k/D1bmdDLd62Q3ExMbTlP4fbAtODYBFrqukfjFfY20Rxf4iqm96KciqXOr8qnFdvb9FKpYa65gZiVwZNFu0xq+XpqcfGlvjoMycmfSs8SdLXYqWUKKrAH/NLudyuktm6CsM08Ld+ivMLefy/G613VdedslWJ5qoM6T4joUG61vJBdYS6EzoNMKzC8eGLIhe6VSDJaGHKfsBuMnO85ze3F5fFoAWlsmfw/BK4s8uodvlHzP6pYcTU8XFanusfk6IVY+v0H8wludVXl+diP1MMfNjQdSGNMHUiB4BvTpjktUM5doLqg3vuAypdjiMcxiu/DtVFKMdkm4Kdy9OKS+GyYt3lujGl1lg5VBCDghsij9zYvaue28ncaZv7qrqoUitB9ow1xcE3n8+78Fc0+YT1rx4m6Tz04oWr4UbuEdL2gMbVerIuW59b7xYW8ZQtw8rG2mnkb/QTEatMKzLRAkzADlQSNi/lAttGarob0NxD/n8+KMiXxZTi0QKMN4S5soi2vLYAe1+ad93TK/vuTnPu0BxKgHgPo/uPPFDdP8RpIhCoH4qbDcWNEIt9ypKrBN9qyUdzTuW1ilAovsKZOdgrD5P6T3isrieMmSD/J4GaHxRs9A8rEqu43DWi/CK373oBphzjvPfU7WL3WZ1re3Zqq0GV5P0NpJA23WOSfKPdi0NrUGWcsyTvQD2RyQiVULhaVY79Gd3qgTqhr4jPUvRXYJYoKcBPwdRPNLUc2592+HDG3BBxDy7RZXMW/4cwvZdNndCWW8Tp4CsmkWYgX+Kac4s0g6mia8vgq57u4eT2G80pl+FqtTghCTUXhCpWUuoBS7mQW3lUzJ3MW4OVIdOTZ94PxQkRqFyujLghSszKEHfHUdFkzp2SsDkrXsv1ZPlv/KGwGuBiwaynthkwsi23LdeY2SXugpSXbQOWotgO90K03u6xvr9L6SZQAQAQIZNesADfTjc8cH8SgCBxYXzoJi7V0ZrHsQEEgJAt0xw//fY94bVywlKLTs1pMRVez52T2eWkdNKcaJ+xIMCwyd5eBKIM6iezGRZb1lTaoab41ICzsznqltduL6PR60HUaunLzrbOm9KujlhiBsrPXxKsu7duKz45rJ/dg2NpXk1T11bahh5OPNfvrrQqxt26Eue2mLyeznX9ivFFHGFWSH2TvzENXlw+vu9dtmmcQid/2sonOFnwmWyjGTMix7zmeY+cwtTeYl3kcEulnZLteuqlcXnOa7s/kcznddfStCxGE5/4jAoGEMqXlZPApo9TCcEML7K/7ifCGZ419BQy5ZPMIniKvuKmdvN2dZ22aVtLxOoq/m0epVUQbcLcOq/5DVsT0TiGOSvsv47dXEb10KCpHtMGs0chfZSzRP2pUSu7NCVa/S29+64zztePeghb+v1kYvy5/mWtRt4SROpZoyLEjtbPLKeT6k7md9hNOktaROMI4bf+rwkRWBsjjcrpRv0qicmc70Jd+OwrVEkl7sJuyEw/8Wz5Vu7cGWMETeccxPpJSMUPJxyT+6RO9m+QfFvkbDmBUE2JZfRMccKfwnJQ+rcTFZjfxRm3MEW7QdTOxwBgi6kdhWcgntnn2PT+I/uj7Ptfve5wt9/T9iBj+qJYj3LHrFhnyN3vu3z9NPNS8Knzrik9B/kqdPNbFR++9cFrniAD86lpTNLTs1G0Zixb9r2m/aEMrMJH3aBq9VnQJdhNRSg9Da3keGAPVKB7zkSYWn2hvHmd8pFnZ5RJdW8BcqrO5CUwV+/1hgeaUKwmxexxTKwkR6SVKoW67FYn/b6z+KgbXTAVmZei7IC/Lg2yP3yF7ALURrjaEdETrIa5LcQPHV8vo4jpamJrDfpIXggtUbrzafOntxekc/CjbOq9WACIrgWn8UGaIy1seVUCiPUI3sb/Yj418Fyg64v6fjqmZ0wozpn5FFmXmuGKdO4TZd3PaDD/K+X+PHp5yPDPPwfizVgcRPhV8H3Pu/HrBmIF6mg2iAqE0V8Ofa7Wv15P842h65UBGMbQBLHTZYRQ81wU9SohRzEf7I4XRsZyH7vgIrE0+Sad/XhWcbEmWUxaOsYtbjN4pSQZmmovkp3i059yL9I5kVu54jTfCEZZn7+Ii8siPfSkZ6edWgFrU+6PslvmJjAj6X3o2rssTOkOp+HSoGkOW0+uTVLIJoePj6Vlz2Wpx/PibBHdajw3FXz1+L/a1g0C+oL/GkrucNtWy5AB21yjcVJ7uIwSrcvMpyecemmaP9zr9x7Rq60bjDMD/TAkvrxRMT+nzcU162YFaFg99aGWtXcwvg6JZbssyGH06ReP4pTgzpMn/aS226gKhq2wWi3W6s/0q2f2jZ7JJy/pMU3HFekiBLKLL5x4WufbmlnAVkRKow//RMnmcz13NSy7s5TfGFbi0/EFPR1AMm0NxFzar56/nC/PkYYpJrlBvIhaqZJhB9upMaj9qajFdXo6UbuK0XReqFamwGre/306nFuaiHbhcPpANPqUtJNd4APhM9LeTmn5NWU9izVnEolKV0TKpyqhcQyg4i3MqpKA7ALc9pvDY2MC8kgvgeDyIJmUd59yumNc9daJ4x97CU2E2pEItQMX+X7J073Sv+c0K3d8XS6mJLLOErsVzWvS+zIkI5FjJX0tY+rRihahEAqyMS2EbKVeZDlXT54TNVDC7A5iZEn3ORqHXAY4J+lkvTrIkQmeNlhldmIyG6Yy4ZEOjr9jdKM9s3sPurzgmYlRZjy47CB801sKNm/ZEFUzN82KmHHvvby3HBb/kc+zrPunrLf0DIntx9noGj238n+s+nv0AL00LVRvrQveZHnYu0Jvx8UZ0lzmP2xs4aDi7+bxrg9Eqb5ioz/S2TZ4/aZ+UEQNsIjHvQcSNJL5fgnYl5H/OP57xvX5YuHDtZ5j2o+oeTxSxte3vdQFdhcevUVfUitYt46jwK6StRdGqBlwlhHswt74yjhjdd3ih4fzPxT8PDGP7vhSNdHQ9ivAD9iJ+iqaq8OE09wGNGiAU8jlKMueY3HrZXrmg43UflwaVY8EG1axBbTKyqjn5fjL9SWraSgsUNZvUKk3HmgjFJqnCj3oCjoVzLaVIIWmt4jNcE5BnPhlJB9crFbPpwyBDe3PASMS7iQjRsN54VPDirHi+C9b3gaZOGzO2Wje7kqb3JLx1JxEXymQyNPgdaxhyu3FqXmjhW501+WNQVCaK8AjK8ogTtqkpS4QYgsyugA6gUiXyLbZ1dHJ61k7AJ7JjqhGFAZ8Emmw4qwCMC6ZZOH0cpoxTP1HhBn/vsXskXR6n2p4wFGgX6G4Qc/08XqHLqxyv8FqNM3xxweCrB0RCjllWeOXCggj68ry9mg9pu2joYcs6yiNRo413AIHZdmE9bGsF0y9+rgM9CEzTSfxwHb88i6/ZIlNSXYg/nc0lzUFjSKrSTVHe8DgWHBNyRcKPRF6l4N4uN2bAb1604Eaw5UP6Ngga8SsZ+iUFZcrU/gFd6jeW5mRWsUF40NbLVpt5GCF0MYQQ9YNy8pewfCRVEANWR/52Y6sL2tlnOLcyFpdT8DOcUkbHsbVINdbojeVdbr8JlcYorM2Rfj0l7RaLvx0oP5N4Wfyy0kQ4+0gDyFwuvdfsNzRTP18YsOtT1DzyWk+Qc0nqflfcvO/8OaT0Xximk9C8wlqPkHN2MbSW9Z68gSNws4/wglP9arAqW3g8fPf60IX7VdPukGimg2mo+ipfAZ8A4U1IptYQHA/oX5inRqKOGLPZYBE3C56GfjkuyPbm6UNL3FXMNsatAkwrbaJTn5FuA7jar6hvMID5kUSVxhIro+2oR2CNt17qnBb0+APQEaPMzSge5q/R0GjKIiKC6j09/KDZybnBpn9phtkFMupgHajeaxBASJll6s7RH36mxFv6149SyOdfxkKpXGmmAivPE6RMM6lxUHIevgGq670Zvf66kKL1+eVp7e0DpSkyrAYXojed1OjT0CEtd+lERXhW03Oz0JobE0gJb4R0z07nKM1d09mPE7mL9IV3W1Iop7lRdxG2SBGO7sHypHSFR2S0/NlfP3mbjuFsT0hCJgjbAkHG6692daRcYdPV/YsBzxtoeMsoZ4zbeJM4fgO2Th3GxE6PzGt6QemmjWj8GFsB+M/pxRH4scj4W7RBiXG2wNBvjw+ERyEOQYGuhrD9PQgEX4MKT5wyGyoswbVTp2JbSdKizZGj8n128MHj/QG3uwp7Pn/i6mSG4V7cXWxMigfPMKjY7JyZPmbCjyeHZP2z35EUNUebn1LEzhVFG9AdlGFFzgI7wjdv2rPMFSOK9+ZFxGFVjlyxyDeE3U6mO9u0qMw3+atozwhTfjE3eDJWsWwSHCc3pWhAWzERhBFV74pWMhWj/1DaYJgcWicsjDO4QEM97/h4TWbYUvX/zlDChs=")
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
      "revision": "03f232b0fa0b",
      "parts": 1,
      "digest": "cfb394d68868",
      "program": "6147410e809e",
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
    cdk8s-garage.io/revision: 03f232b0fa0b
  name: garage-provision-03f232b0fa0b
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
        cdk8s-garage.io/revision: 03f232b0fa0b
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
